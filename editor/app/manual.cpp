#include "app/manual.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QFile>
#include <QListWidget>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace bw {
namespace {

constexpr std::array pages{"first-level", "editor",  "patterns", "triggers", "art",  "playing", "catalogue",
                           "playtesting", "balance", "sharing",  "formats",  "keys", "cli"};
constexpr int widestPicture = 680; // px

QUrl urlOf(const char* page)
{
    return QStringLiteral("qrc:/docs/%1.md").arg(page);
}

/// A page's first line is its heading.
QString titleOf(const char* page)
{
    QFile file(u':' + urlOf(page).path());
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readLine()).mid(2).remove(u'`').trimmed()
                                          : QString();
}

class Browser : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override
    {
        QVariant resource = QTextBrowser::loadResource(type, name);
        QImage picture =
            type == QTextDocument::ImageResource ? QImage::fromData(resource.toByteArray()) : QImage();
        if (picture.width() <= widestPicture)
            return resource;
        picture = picture.scaledToWidth(qRound(widestPicture * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }

protected:
    /// Qt sets Markdown tightly, with a frame round every cell.
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override
    {
        QTextBrowser::doSetSource(name, type);
        QTextCursor all(document());
        all.beginEditBlock();
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            auto* table = qobject_cast<QTextTable*>(frame);
            if (!table)
                continue;
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(palette().placeholderText());
            format.setCellPadding(5);
            format.setTopMargin(6);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 1) {
                format.setTopMargin(16);
                QTextCursor(block).setBlockFormat(format);
            }
        }
        all.endEditBlock();
    }
};

QDialog* createManual(QWidget& window)
{
    auto* dialog = new QDialog(&window, Qt::Window);
    dialog->setObjectName("manualWindow");
    dialog->setWindowTitle(QCoreApplication::translate("Manual", "Brickwright manual"));
    auto* contents = new QListWidget;
    contents->setAccessibleName(QCoreApplication::translate("Manual", "Contents"));
    contents->setFixedWidth(contents->fontMetrics().horizontalAdvance(u'0') * 28);
    contents->setSpacing(2);
    for (const char* page : pages)
        contents->addItem(titleOf(page));
    auto* browser = new Browser;
    browser->setAccessibleName(dialog->windowTitle());
    browser->document()->setDocumentMargin(14);
    QObject::connect(contents, &QListWidget::currentRowChanged, browser, [browser](int row) {
        if (row >= 0 && browser->source().path() != urlOf(pages[row]).path())
            browser->setSource(urlOf(pages[row]));
    });
    QObject::connect(browser, &QTextBrowser::sourceChanged, contents, [contents](const QUrl& shown) {
        const auto* const page = std::ranges::find_if(
            pages, [&](const char* each) { return urlOf(each).fileName() == shown.fileName(); });
        contents->setCurrentRow(page == pages.end() ? -1 : static_cast<int>(page - pages.begin()));
    });
    contents->setCurrentRow(0);
    auto* row = new QHBoxLayout(dialog);
    row->addWidget(contents);
    row->addWidget(browser);
    dialog->resize(QSize(1040, 760).boundedTo(window.size() - QSize(60, 80)));
    dialog->move(window.geometry().center() - dialog->rect().center() - QPoint(0, 20));
    return dialog;
}

} // namespace

void showManual(QWidget& window)
{
    auto* dialog = window.findChild<QDialog*>("manualWindow");
    if (!dialog)
        dialog = createManual(window);
    dialog->show();
    dialog->activateWindow();
}

std::vector<ManualSection> manualSections()
{
    std::vector<ManualSection> sections;
    for (int page = 0; page < std::ssize(pages); ++page) {
        QFile file(u':' + urlOf(pages[page]).path());
        const QString title = titleOf(pages[page]);
        const QString text = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
        for (const QString& part : text.split("\n## "))
            sections.push_back(
                {page, title, part.startsWith(u'#') ? title : part.section(u'\n', 0, 0).remove(u'`'), part});
    }
    return sections;
}

void showManual(QWidget& window, const ManualSection& section)
{
    showManual(window);
    const auto* dialog = window.findChild<QDialog*>("manualWindow");
    dialog->findChild<QListWidget*>()->setCurrentRow(section.page);
    auto* browser = dialog->findChild<QTextBrowser*>();
    for (QTextBlock block = browser->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && block.text() == section.heading) {
            // Coming from the end leaves the heading at the top.
            browser->moveCursor(QTextCursor::End);
            browser->setTextCursor(QTextCursor(block));
            return;
        }
    }
}

} // namespace bw
