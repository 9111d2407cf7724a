#include "app/search_overlay.h"

#include <QBoxLayout>
#include <QGraphicsDropShadowEffect>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

#include <optional>

namespace bw {
namespace {

/// A lower rank comes first. It returns nothing unless the entry has every word.
std::optional<qsizetype> rankOf(const SearchEntry& entry, const QString& typed, const QStringList& words)
{
    const auto hasAll = [&](const QString& text) {
        return std::all_of(words.begin(), words.end(),
                           [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    if (typed.isEmpty())
        return entry.isManual ? std::nullopt : std::optional<qsizetype>(0);
    const qsizetype base = entry.isManual ? 10'000 : 0;
    if (entry.name.startsWith(typed, Qt::CaseInsensitive))
        return base + entry.name.size();
    if (entry.name.contains(typed, Qt::CaseInsensitive))
        return base + 1000;
    if (hasAll(entry.place + u' ' + entry.name))
        return base + 2000;
    // A section of the manual is long, and would have most words somewhere.
    if (entry.isManual ? entry.words.contains(typed, Qt::CaseInsensitive)
                       : hasAll(entry.place + u' ' + entry.name + u' ' + entry.words))
        return base + 4000 - std::min<qsizetype>(entry.words.count(typed, Qt::CaseInsensitive), 999);
    return std::nullopt;
}

} // namespace

SearchOverlay::SearchOverlay(std::vector<SearchEntry> entries, QWidget& window)
    : QFrame(&window), m_entries(std::move(entries)), m_line(new QLineEdit), m_list(new QTreeWidget)
{
    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    auto* shadow = new QGraphicsDropShadowEffect(this);
    shadow->setBlurRadius(30);
    shadow->setOffset(0, 6);
    shadow->setColor(Qt::black);
    setGraphicsEffect(shadow);
    m_line->setObjectName("searchLine");
    m_line->setPlaceholderText(tr("Find a command, a level, a group or a word in the manual"));
    m_line->setAccessibleName(m_line->placeholderText());
    m_line->setTextMargins(4, 4, 4, 4);
    m_list->setObjectName("searchResults");
    m_list->setColumnCount(3);
    m_list->setMinimumHeight(1);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setFocusProxy(m_line);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->resizeSection(1, fontMetrics().horizontalAdvance(u'0') * 28);
    m_list->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_line);
    column->addWidget(m_list);
    connect(m_line, &QLineEdit::textChanged, this, &SearchOverlay::filter);
    connect(m_list, &QTreeWidget::clicked, this, &SearchOverlay::runCurrent);
    m_line->installEventFilter(this);
    window.installEventFilter(this);
    filter();
    show();
    m_line->setFocus();
}

void SearchOverlay::place()
{
    const int rows = std::min(m_list->topLevelItemCount(), 14);
    const QMargins margins = layout()->contentsMargins();
    const int wanted = m_line->sizeHint().height() + rows * m_list->sizeHintForRow(0) + layout()->spacing() +
                       margins.top() + margins.bottom() + 2 * (frameWidth() + m_list->frameWidth());
    const QSize room = parentWidget()->size();
    const QSize size = QSize(620, wanted).boundedTo(room - QSize(30, 100));
    setGeometry({QPoint((room.width() - size.width()) / 2, 70), size});
}

void SearchOverlay::filter()
{
    constexpr std::size_t mostShown = 300;
    const QString typed = m_line->text().simplified();
    const QStringList words = typed.split(u' ');
    std::vector<std::tuple<qsizetype, bool, const SearchEntry*>> ranked;
    for (const SearchEntry& entry : m_entries) {
        if (const auto rank = rankOf(entry, typed, words))
            ranked.emplace_back(*rank, !entry.isEnabled, &entry);
    }
    std::sort(ranked.begin(), ranked.end());
    ranked.resize(std::min(ranked.size(), mostShown));
    m_list->clear();
    m_shown.clear();
    for (const auto& [rank, isDisabled, entry] : ranked) {
        m_shown.push_back(entry);
        auto* item = new QTreeWidgetItem(m_list, {entry->name, entry->place, entry->key});
        item->setForeground(1, palette().placeholderText());
        item->setDisabled(isDisabled);
        item->setSizeHint(0, {0, fontMetrics().height() + 10});
    }
    if (m_shown.empty())
        (new QTreeWidgetItem(m_list, {tr("Nothing has that name.")}))->setDisabled(true);
    m_list->setCurrentItem(m_list->topLevelItem(0));
    place();
}

void SearchOverlay::step(int rows)
{
    for (int row = m_list->currentIndex().row() + rows; QTreeWidgetItem* next = m_list->topLevelItem(row);
         row += rows) {
        if (!next->isDisabled())
            return m_list->setCurrentItem(next);
    }
}

void SearchOverlay::runCurrent()
{
    if (!m_list->currentItem() || m_list->currentItem()->isDisabled())
        return;
    const std::function<void()> run = m_shown.at(m_list->currentIndex().row())->run;
    dismiss();
    run();
}

void SearchOverlay::dismiss()
{
    m_line->removeEventFilter(this);
    m_line->setObjectName({});
    if (m_line->hasFocus())
        emit closed();
    hide();
    deleteLater();
}

bool SearchOverlay::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_line) {
        if (event->type() == QEvent::Resize)
            place();
        return false;
    }
    if (event->type() == QEvent::FocusOut &&
        static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
        dismiss();
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Down || key == Qt::Key_Up)
        step(key == Qt::Key_Down ? 1 : -1);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        runCurrent();
    else if (key == Qt::Key_Escape)
        dismiss();
    else
        return false;
    return true;
}

} // namespace bw
