#include "screens/guide.h"

#include "render/pictures.h"
#include "screens/screen_page.h"
#include "screens/style_sheet.h"
#include "wording/labels.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QPushButton>
#include <QTextBrowser>

namespace bw {
namespace {

struct Guide {
    Q_DECLARE_TR_FUNCTIONS(Guide)
};

void fill(QTextBrowser& page, double scale)
{
    const int pictureSide = qRound(48 * scale);
    QString rows;
    const auto head = [&](const QString& text) {
        rows += "<tr><td colspan='2' style='color:#93a0cc; padding-top:14px'><b>" + text + "</b></td></tr>";
    };
    const auto add = [&](const QImage& picture, const Label& text, int seconds = 0) {
        const QString name = QString::number(rows.size());
        page.document()->addResource(QTextDocument::ImageResource, QUrl(name), picture);
        rows += QStringLiteral("<tr><td valign='middle'><img src='%1' width='%2' height='%2'></td><td "
                               "valign='middle'><b>%3</b>%4<br>%5</td></tr>")
                    .arg(name, QString::number(pictureSide), text.name,
                         seconds > 0 ? " · " + Guide::tr("%1 s").arg(seconds) : QString(), text.help);
    };
    const int side = qRound(pictureSide * page.devicePixelRatio());
    for (const Nature nature : {Nature::Good, Nature::Neutral, Nature::Bad}) {
        head(nature == Nature::Good  ? Guide::tr("Catch these")
             : nature == Nature::Bad ? Guide::tr("Dodge these")
                                     : Guide::tr("Good or bad"));
        for (const PowerUpInfo& row : realPowerUps) {
            if (row.nature == nature && (row.points == 0 || row.id == PowerUp::Points1000))
                add(renderPowerUp(row.id, side), label(row.id), row.seconds);
        }
    }
    head(Guide::tr("Bricks"));
    for (const BrickTypeInfo& row : brickTypes)
        add(renderSample(Kind::Brick, row.id, side), label(row.id));
    head(Guide::tr("Other things"));
    for (const KindInfo& row : kinds) {
        if (row.id != Kind::Brick && row.id != Kind::Marker && row.id != Kind::Decoration)
            add(renderSample(row.id, BrickType::Normal, side), label(row.id));
    }
    page.setHtml("<table cellpadding='4'>" + rows + "</table>");
}

} // namespace

void showGuide(QWidget* parent)
{
    auto* dialog = new QDialog(parent, Qt::Dialog | Qt::FramelessWindowHint);
    const double scale = ScreenPage::scaleFor(parent->size());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setObjectName("guideDialog");
    dialog->setWindowTitle(Guide::tr("What things do"));
    dialog->setStyleSheet(playerStyleSheet(scale));
    auto* page = new QTextBrowser;
    page->setAccessibleName(dialog->windowTitle());

    fill(*page, scale);
    auto* close = new QPushButton(Guide::tr("Close"));
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::accept);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(page);
    column->addWidget(close, 0, Qt::AlignRight);
    column->setContentsMargins(QMargins(26, 16, 20, 20) * scale);
    QRect place({}, (QSize(900, 680) * scale).boundedTo(parent->size()));
    place.moveCenter(parent->mapToGlobal(parent->rect().center()));
    dialog->setGeometry(place);
    dialog->open();
}

} // namespace bw
