#include "panels/object_list.h"

#include "document/arrange.h"
#include "panels/icons.h"
#include "panels/object_model.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTableView>

namespace bw {
namespace {

constexpr int indentWidth = 16; // px

/// Draws the indent, the arrow, the eye and the lock. A row looks selected when its objects are.
class RowDelegate : public QStyledItemDelegate {
public:
    RowDelegate(const ObjectModel& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& given, const QModelIndex& item) const override
    {
        const int row = item.row();
        QStyleOptionViewItem option = given;
        option.state.setFlag(QStyle::State_Selected, m_model.isSelected(row));
        option.state.setFlag(QStyle::State_HasFocus, false);
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, option.palette.highlight());
        option.state.setFlag(QStyle::State_Active);
        const auto paintIcon = [&](const char* name, const QRect& area, bool isFaint) {
            painter->setOpacity(isFaint ? 0.55 : 1);
            lineIcon(name).paint(
                painter, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {14, 14}, area),
                Qt::AlignCenter,
                option.state.testFlag(QStyle::State_Selected) ? QIcon::Selected : QIcon::Normal);
            painter->setOpacity(1);
        };
        if (item.column() == ObjectModel::EyeColumn)
            return paintIcon(m_model.isHidden(row) ? "hidden" : "shown", option.rect, !m_model.isHidden(row));
        if (item.column() == ObjectModel::LockColumn)
            return paintIcon(m_model.isLocked(row) ? "locked" : "unlocked", option.rect,
                             !m_model.isLocked(row));
        option.rect.adjust(indentWidth * m_model.row(row).depth, 0, 0, 0);
        if (const GroupNode* group = m_model.groupAt(row)) {
            paintIcon(m_model.isExpanded(group->id) ? "expanded" : "collapsed",
                      {option.rect.topLeft(), QSize(indentWidth + 6, option.rect.height())}, false);
            option.rect.adjust(indentWidth + 6, 0, 0, 0);
        }
        QStyledItemDelegate::paint(painter, option, item);
    }

private:
    const ObjectModel& m_model;
};

} // namespace

ObjectList::ObjectList(PackController& controller) : m_model(new ObjectModel(this)), m_view(new QTableView)
{
    auto* filter = new QLineEdit;
    filter->setObjectName("objectFilter");
    filter->setPlaceholderText(tr("Filter by name"));
    filter->setAccessibleName(filter->placeholderText());
    m_view->setObjectName("objects");
    m_view->setAccessibleName(tr("Objects"));
    m_view->setModel(m_model);
    m_view->setItemDelegate(new RowDelegate(*m_model, this));
    m_view->setShowGrid(false);
    m_view->setWordWrap(false);
    m_view->setTabKeyNavigation(false);
    m_view->setIconSize({16, 16});
    m_view->setEditTriggers(QAbstractItemView::DoubleClicked);
    for (QHeaderView* header : {m_view->horizontalHeader(), m_view->verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(16);
        header->setDefaultSectionSize(fontMetrics().height() + 6);
    }
    m_view->horizontalHeader()->setSectionResizeMode(ObjectModel::NameColumn, QHeaderView::Stretch);
    m_view->installEventFilter(this);
    m_view->viewport()->installEventFilter(this);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(3);
    column->addWidget(filter);
    column->addWidget(m_view);

    m_refreshSoon.setSingleShot(true);
    connect(&m_refreshSoon, &QTimer::timeout, this, &ObjectList::refresh);
    connect(filter, &QLineEdit::textChanged, m_model, &ObjectModel::setFilter);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ObjectList::takeSelection);
    setController(controller);
}

void ObjectList::setController(PackController& controller)
{
    m_controller.reset(controller);
    m_model->setController(controller);
    connect(&controller, &PackController::changed, this, &ObjectList::follow);
    refresh();
}

void ObjectList::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void ObjectList::follow(const DocumentChange& change)
{
    // Listing a large level takes a moment, so that waits for a pause in the editing.
    constexpr std::size_t largeLevel = 5000;
    if (change.has(DocumentChange::CurrentLevel))
        return refresh();
    if (change.has(DocumentChange::Objects) || change.has(DocumentChange::Logic))
        m_refreshSoon.start(document().level().count() > largeLevel ? 200 : 0);
    else if (change.has(DocumentChange::Selection))
        showSelection();
}

void ObjectList::refresh()
{
    if (!isVisible())
        return;
    {
        const QScopedValueRollback syncing(m_isSyncing, true);
        m_model->refresh();
    }
    showSelection();
}

void ObjectList::takeSelection()
{
    if (m_isSyncing)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    const EditableLevel& level = document().level();
    ObjectIds ids;
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            std::ranges::copy(m_model->objectsAt(row), std::back_inserter(ids));
    }
    std::erase_if(ids, [&](ObjectId id) { return !isEditable(level.object(id)); });
    const bool staysInside =
        std::ranges::all_of(ids, [&](ObjectId id) { return level.isInEnteredGroup(level.object(id)); });
    document().setEnteredGroup(staysInside ? level.enteredGroup() : GroupId::None, std::move(ids));
    m_view->viewport()->update();
    if (!level.selection().empty())
        emit picked(level.selectionBounds());
}

/// The view keeps a selection of its own, from which Ctrl and Shift go on. Very many ranges would slow it
/// down.
void ObjectList::showSelection()
{
    constexpr qsizetype mostRanges = 200;
    if (m_isSyncing || !isVisible())
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    QItemSelection selection;
    const int rows = document().level().selection().empty() ? 0 : m_model->rowCount();
    for (int row = 0; row < rows && selection.size() < mostRanges; ++row) {
        const int first = row;
        while (row < rows && m_model->isSelected(row))
            ++row;
        if (row > first)
            selection.select(m_model->index(first, 0), m_model->index(row - 1, 0));
    }
    m_view->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!selection.isEmpty() && !m_view->hasFocus())
        m_view->selectionModel()->setCurrentIndex(selection.front().topLeft(), QItemSelectionModel::NoUpdate);
    m_view->viewport()->update();
}

void ObjectList::expand(int row, bool expanded)
{
    if (const GroupNode* group = m_model->groupAt(row)) {
        const QScopedValueRollback syncing(m_isSyncing, true);
        const int scrolled = m_view->verticalScrollBar()->value();
        m_model->setExpanded(group->id, expanded);
        m_view->selectionModel()->setCurrentIndex(m_model->index(row, 0), QItemSelectionModel::NoUpdate);
        m_view->verticalScrollBar()->setValue(scrolled);
    }
}

bool ObjectList::takeClick(QPoint place)
{
    const QModelIndex item = m_view->indexAt(place);
    if (!item.isValid())
        return false;
    const int row = item.row();
    const GroupNode* group = m_model->groupAt(row);
    if (item.column() == ObjectModel::EyeColumn)
        arrange::setHidden(document(), m_model->objectsAt(row), !m_model->isHidden(row));
    else if (item.column() == ObjectModel::LockColumn)
        arrange::setLocked(document(), m_model->objectsAt(row), !m_model->isLocked(row));
    else if (group && place.x() < indentWidth * (m_model->row(row).depth + 1) + 6)
        expand(row, !m_model->isExpanded(group->id));
    else
        return false;
    m_view->viewport()->update();
    return true;
}

/// Left and right close and open a group, Space is the eye, Shift+Space the lock, and Enter renames.
bool ObjectList::takeKey(const QKeyEvent& key)
{
    const int row = m_view->currentIndex().row();
    if (row < 0)
        return false;
    if (key.key() == Qt::Key_Left || key.key() == Qt::Key_Right)
        expand(row, key.key() == Qt::Key_Right);
    else if (key.key() == Qt::Key_Space && key.modifiers() == Qt::ShiftModifier)
        arrange::setLocked(document(), m_model->objectsAt(row), !m_model->isLocked(row));
    else if (key.key() == Qt::Key_Space)
        arrange::setHidden(document(), m_model->objectsAt(row), !m_model->isHidden(row));
    else if ((key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) && m_view->hasFocus())
        m_view->edit(m_view->currentIndex());
    else
        return false;
    return true;
}

bool ObjectList::eventFilter(QObject* watched, QEvent* event)
{
    const bool isPress =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (watched == m_view->viewport() && isPress &&
        static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton)
        return takeClick(static_cast<QMouseEvent*>(event)->position().toPoint());
    if (watched == m_view && event->type() == QEvent::KeyPress)
        return takeKey(*static_cast<QKeyEvent*>(event));
    return QWidget::eventFilter(watched, event);
}

} // namespace bw
