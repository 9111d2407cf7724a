#include "app/picture_dialogs.h"

#include "app/messages.h"
#include "app/preview_dialog.h"
#include "document/from_picture.h"
#include "document/mosaic.h"
#include "document/placing.h"

#include <QFileDialog>
#include <QImageReader>

namespace bw {
namespace {

/// A large picture is scaled once, and not with every preview.
QImage manageable(QImage picture)
{
    constexpr int largest = 1024;
    picture.convertTo(QImage::Format_ARGB32_Premultiplied);
    return std::max(picture.width(), picture.height()) > largest
               ? picture.scaled(largest, largest, Qt::KeepAspectRatio, Qt::SmoothTransformation)
               : picture;
}

/// Offers to leave out a plain background, if there is one. Returns what gives the picture as chosen.
std::function<QImage()> offerCutOut(PreviewDialog& dialog, const QImage& picture,
                                    const std::optional<QImage>& cut)
{
    if (!cut)
        return [picture] { return picture; };
    const auto wanted = dialog.addFlag("cutOut", PictureDialogs::tr("Leave out the background"), true);
    return [=] { return wanted() ? *cut : picture; };
}

} // namespace

QImage PictureDialogs::loadPicture(QString path) const
{
    if (path.isEmpty())
        path = QFileDialog::getOpenFileName(m_window, tr("Choose a picture"), {},
                                            tr("Pictures") + " (*." +
                                                QImageReader::supportedImageFormats().join(" *.") + u')');
    if (path.isEmpty())
        return {};
    QImageReader reader(path);
    reader.setAutoTransform(true);
    QImage picture = reader.read();
    if (picture.isNull())
        showError(m_window, path + ": " + reader.errorString());
    return picture;
}

void PictureDialogs::mosaic(const QString& path) const
{
    const QImage picture = loadPicture(path);
    if (picture.isNull())
        return;
    if (const auto art = asPixelArt(picture))
        pixelArt(*art);
    else
        photo(manageable(picture));
}

void PictureDialogs::pixelArt(const QImage& art) const
{
    const LevelSettings settings = m_controller.level().settings();
    PreviewDialog dialog(m_controller, tr("Pixel art"), m_window);
    dialog.addNote(tr("Each of its %1 × %2 pixels becomes a brick.").arg(art.width()).arg(art.height()));
    const auto square = dialog.addFlag("square", tr("Square bricks"), false);
    const auto chosen = offerCutOut(dialog, art, withoutBackgroundColor(art));
    dialog.run([&](Edit& edit) {
        LevelSettings cells = settings;
        if (square())
            cells.grid.x = cells.grid.y = std::min(cells.grid.x, cells.grid.y);
        edit.select(addCopies(edit, bricksOnGrid(chosen(), cells, m_toolSettings.model(Kind::Brick))));
    });
}

void PictureDialogs::photo(const QImage& picture) const
{
    const LevelSettings settings = m_controller.level().settings();
    const Rect area{{settings.size.x / 14, settings.size.y / 20},
                    {settings.size.x * 13 / 14, settings.paddleY() * 0.72}};
    PreviewDialog dialog(m_controller, tr("Mosaic"), m_window);
    const auto columns =
        dialog.addNumber("columns", tr("Columns"), std::min(picture.width(), 16), 1, 400, true);
    const auto colors = dialog.addNumber("colors", tr("Colours"), 8, 1, 64, true);
    const auto square = dialog.addFlag("square", tr("Square bricks"), true);
    const auto chosen = offerCutOut(dialog, picture, withoutBackground(picture));
    dialog.run([&](Edit& edit) {
        const MosaicOptions options{static_cast<int>(columns()), static_cast<int>(colors()),
                                    square() ? Vec2{1, 1} : settings.grid};
        edit.select(addCopies(edit, bw::mosaic(chosen(), area, options, m_toolSettings.model(Kind::Brick))));
    });
}

void PictureDialogs::traceOutline(const QString& path) const
{
    const QImage picture = manageable(loadPicture(path));
    if (picture.isNull())
        return;
    if (traceOutlines(picture, 100, 1, {}).empty()) {
        showError(m_window, tr("The picture has no opaque part to trace."));
        return;
    }
    const LevelSettings settings = m_controller.level().settings();
    PreviewDialog dialog(m_controller, tr("Trace outline"), m_window);
    const auto width = dialog.addNumber("width", tr("Width"), std::round(settings.size.x / 3), 10, 100'000);
    const auto tolerance = dialog.addNumber("tolerance", tr("Simplify by (px)"), 1.5, 0.2, 10);
    const auto chosen = offerCutOut(dialog, picture, withoutBackground(picture));
    dialog.run([&](Edit& edit) {
        Object object = m_toolSettings.model(
            m_toolSettings.current().kind == Kind::Brick ? Kind::Wall : m_toolSettings.current().kind);
        object.position = Symmetry::centreOf(settings);
        object.rotation = 0;
        edit.select(addCopies(edit, traceOutlines(chosen(), width(), tolerance(), object)));
    });
}

} // namespace bw
