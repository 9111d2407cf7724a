#include "player/guide.h"

#include "player/look.h"
#include "render/pictures.h"
#include "wording/labels.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QListWidget>
#include <QPushButton>

namespace bw {
namespace {

struct Guide {
    Q_DECLARE_TR_FUNCTIONS(Guide)
};

constexpr int pictureSide = 40;

void fill(QListWidget& list)
{
    const auto add = [&](const QImage& picture, const Label& text) {
        (new QListWidgetItem(QPixmap::fromImage(picture), text.name + ": " + text.help, &list))
            ->setFlags(Qt::ItemIsEnabled);
    };
    for (const Nature nature : {Nature::Good, Nature::Neutral, Nature::Bad}) {
        for (const PowerUpInfo& row : std::span(powerUps).subspan(1)) {
            if (row.nature == nature && (row.points == 0 || row.id == PowerUp::Points1000))
                add(renderPowerUp(row.id, 2 * pictureSide), label(row.id));
        }
    }
    for (const BrickTypeInfo& row : std::span(brickTypes).subspan(1))
        add(renderSample(Kind::Brick, row.id, 2 * pictureSide), label(row.id));
    for (const KindInfo& row : kinds) {
        if (row.id != Kind::Brick && row.id != Kind::Marker)
            add(renderSample(row.id, BrickType::Normal, 2 * pictureSide), label(row.id));
    }
}

} // namespace

void showGuide(QWidget* parent)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setObjectName("menu");
    dialog->setWindowTitle(Guide::tr("What things do"));
    dialog->setStyleSheet(playerStyleSheet() + "QListView::item { padding: 0 6px; }");
    auto* list = new QListWidget;
    list->setAccessibleName(dialog->windowTitle());
    list->setIconSize({pictureSide, pictureSide});
    list->setWordWrap(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    fill(*list);
    auto* close = new QPushButton(Guide::tr("Close"));
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::accept);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(list);
    column->addWidget(close, 0, Qt::AlignRight);
    dialog->resize(QSize(760, 720).boundedTo(parent->window()->size() - QSize(40, 40)));
    dialog->open();
}

} // namespace bw
