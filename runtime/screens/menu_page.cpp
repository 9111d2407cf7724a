#include "screens/menu_page.h"

#include "render/emblems.h"
#include "render/qt_types.h"
#include "screens/pack_choices.h"
#include "screens/tile_list.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace bw {

MenuPage::MenuPage(QWidget* parent)
    : ScreenPage(parent), m_logo(new PaintedWidget([](QImage& image) {
          LevelPainter painter = painterOn(image);
          paintLogo(painter, fromQt(QRectF(image.rect())));
      })),
      m_packs(new PackChoices(this)), m_list(new TileList("packChoices", m_packs)),
      m_errorMessage(newLabel("trouble"))
{
    setBackdrop(Backdrop{Theme::Midnight});
    m_logo->setAccessibleName(QStringLiteral("Brickwright"));
    m_list->setAccessibleName(tr("Packs"));
    m_errorMessage->setWordWrap(true);
    m_errorMessage->hide();
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(12);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(20, 20, 20, 30);
    page->setSpacing(14);
    page->addStretch(2);
    page->addWidget(m_logo, 0, Qt::AlignHCenter);
    page->addStretch(1);
    page->addWidget(m_list, 0, Qt::AlignHCenter);
    page->addStretch(4);
    page->addWidget(m_errorMessage);
    page->addLayout(buttons);

    const auto addButton = [&](const char* name, const QString& text, void (MenuPage::*signal)()) {
        QPushButton* button = newButton(name, text);
        connect(button, &QPushButton::clicked, this, signal);
        buttons->addWidget(button);
    };
    buttons->addStretch();
    addButton("open", tr("Open a pack…"), &MenuPage::openRequested);
    addButton("options", tr("Options"), &MenuPage::optionsRequested);
    addButton("guide", tr("What things do"), &MenuPage::guideRequested);
    addButton("leave", tr("Quit"), &MenuPage::leaveRequested);
    buttons->addStretch();
    for (const auto signal : {&QListView::clicked, &QListView::activated})
        connect(m_list, signal, this, [this](const QModelIndex& item) { emit packChosen(item.row()); });
}

void MenuPage::showPacks(const std::vector<PlayablePack>& packs, const Records& records, std::size_t chosen)
{
    m_packs->setPacks(packs, records);
    fitToSize();
    m_list->setCurrentIndex(m_packs->index(static_cast<int>(chosen)));
    m_list->setFocus();
    showErrorMessage(records.errorMessage());
}

std::size_t MenuPage::chosenPack() const
{
    return std::max(m_list->currentIndex().row(), 0);
}

void MenuPage::showErrorMessage(const QString& text)
{
    m_errorMessage->setText(text);
    m_errorMessage->setVisible(!text.isEmpty());
}

void MenuPage::fitToSize()
{
    const int count = m_packs->rowCount({});
    const QSize room(width() - scaledLength(40), height() - scaledLength(290));
    // The tiles shrink to stay in one row, and further before they need a scroll bar.
    const double share =
        count <= 5 ? std::min(1.0, (room.width() / scale() - 30) / (320.0 * std::max(count, 1))) : 0.62;
    m_logo->setFixedSize(scaledLength(840), scaledLength(840 / logoAspect));
    m_list->fit(PackChoices::pictureSize * (scale() * share), scaledLength(share < 0.8 ? 25 : 32), room);
}

void MenuPage::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Delete && !event->isAutoRepeat() && m_list->hasFocus() &&
        m_list->currentIndex().isValid())
        emit removeRequested(m_list->currentIndex().row());
    else
        ScreenPage::keyPressEvent(event);
}

} // namespace bw
