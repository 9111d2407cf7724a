#include "panels/asset_dialogs.h"

#include "formats/asset_file.h"
#include "media/texture.h"

#include <QFileDialog>
#include <QMessageBox>

namespace bw {
namespace {

struct AssetDialogs {
    Q_DECLARE_TR_FUNCTIONS(AssetDialogs)
};

void showAssetErrors(QWidget* parent, const QStringList& errors)
{
    constexpr int mostShown = 12;
    QMessageBox box(QMessageBox::Warning, QStringLiteral("Brickwright"),
                    errors.mid(0, mostShown).join("\n\n"), QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace

std::vector<Asset> loadAssetFiles(PackController& controller, const QStringList& paths, QWidget* parent)
{
    std::vector<Asset> loaded;
    QStringList errors;
    const auto read = [&](TaskControl& control) {
        for (qsizetype i = 0; i < paths.size(); ++i) {
            control.report(static_cast<double>(i) / static_cast<double>(paths.size()));
            try {
                loaded.push_back(loadAsset(paths[i]));
            } catch (const FileError& error) {
                errors.append(error.message());
            }
        }
        // A single picture is about to be shown, so it is decoded here and not in the window's thread.
        if (loaded.size() == 1 && loaded.front().medium() == Medium::Picture)
            std::ignore = textureOf(loaded.front());
        control.check();
    };
    if (paths.isEmpty() || !controller.tasks().run(AssetDialogs::tr("Reading"), read))
        return {};
    if (!errors.isEmpty())
        showAssetErrors(parent, errors);
    return loaded;
}

QStringList askForAssetFiles(QWidget* parent)
{
    return QFileDialog::getOpenFileNames(parent, AssetDialogs::tr("Add pictures or music"), {},
                                         AssetDialogs::tr("Pictures and music") + " (" +
                                             assetFilePatterns(Medium::Picture) + u' ' +
                                             assetFilePatterns(Medium::Sound) + u')');
}

Asset askForAsset(PackController& controller, Medium medium, QWidget* parent)
{
    const bool isPicture = medium == Medium::Picture;
    const QString path = QFileDialog::getOpenFileName(
        parent, isPicture ? AssetDialogs::tr("Choose a picture") : AssetDialogs::tr("Choose music"), {},
        (isPicture ? AssetDialogs::tr("Pictures") : AssetDialogs::tr("Music")) + " (" +
            assetFilePatterns(medium) + u')');
    const std::vector<Asset> loaded =
        loadAssetFiles(controller, path.isEmpty() ? QStringList() : QStringList{path}, parent);
    if (loaded.empty())
        return {};
    if (loaded.front().medium() == medium)
        return loaded.front();
    showAssetErrors(parent, {path + ": " +
                             (isPicture ? AssetDialogs::tr("This is a sound, and not a picture.")
                                        : AssetDialogs::tr("This is a picture, and not a sound."))});
    return {};
}

} // namespace bw
