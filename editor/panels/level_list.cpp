#include "panels/level_list.h"

#include "panels/bar_chart.h"
#include "panels/field_keys.h"
#include "panels/level_model.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QToolBar>

namespace bw {
namespace {

/// A thumbnail or a result that arrives while a name is typed must not put the old name back.
class NameDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void setEditorData(QWidget* editor, const QModelIndex& item) const override
    {
        if (!static_cast<QLineEdit*>(editor)->isModified())
            QStyledItemDelegate::setEditorData(editor, item);
    }
};

/// QListView moves rows itself when a drag began in it. But the view may show another pack by the time of the
/// drop.
class LevelView : public QListView {
protected:
    // NOLINTNEXTLINE(bugprone-parent-virtual-call)
    void dropEvent(QDropEvent* event) override { QAbstractItemView::dropEvent(event); }
};

} // namespace

LevelList::LevelList(PackController& controller, QWidget* parent)
    : QWidget(parent), m_model(new LevelModel(this)), m_view(new LevelView),
      m_curve(new BarChart(tr("Difficulty"), 3)), m_buttons(new QToolBar)
{
    m_view->setObjectName("levels");
    m_view->setAccessibleName(tr("Levels"));
    m_view->setModel(m_model);
    m_view->setItemDelegate(new NameDelegate(this));
    m_view->setUniformItemSizes(true);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->setIconSize(levelThumbnailSize);
    m_view->installEventFilter(this);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setDragDropMode(QAbstractItemView::DragDrop);
    m_view->setDefaultDropAction(Qt::MoveAction);
    m_view->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_buttons->setIconSize({16, 16});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 0);
    column->setSpacing(0);
    for (QWidget* part : std::initializer_list<QWidget*>{m_view, m_curve, m_buttons})
        column->addWidget(part);

    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &LevelList::takeSelection);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &LevelList::takeSelection);
    setController(controller);
}

void LevelList::setController(PackController& controller)
{
    m_controller.reset(controller);
    m_model->setController(controller);
    connect(&controller, &PackController::findingsChanged, this, &LevelList::showCurve);
    connect(&controller, &PackController::settled, this, &LevelList::showCurve);
    connect(&controller, &PackController::changed, this, [this](const DocumentChange& change) {
        if (change.has(DocumentChange::LevelSelection))
            showSelection();
        if (change.has(DocumentChange::Levels))
            showCurve();
    });
    showSelection();
    showCurve();
}

void LevelList::showSelection()
{
    if (m_isSyncing)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    QItemSelection selection;
    for (const std::size_t index : document().selectedLevels()) {
        const QModelIndex item = m_model->index(static_cast<int>(index));
        if (!selection.isEmpty() && selection.back().bottom() + 1 == item.row())
            selection.back() = QItemSelectionRange(selection.back().topLeft(), item);
        else
            selection.select(item, item);
    }
    m_view->selectionModel()->setCurrentIndex(m_model->index(static_cast<int>(document().currentIndex())),
                                              QItemSelectionModel::NoUpdate);
    m_view->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void LevelList::takeSelection()
{
    if (m_isSyncing || !m_view->currentIndex().isValid())
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    LevelIndices selected;
    for (const QModelIndex& item : m_view->selectionModel()->selectedRows())
        selected.push_back(item.row());
    // A level that is taken out of the selection is not shown.
    const auto current = static_cast<std::size_t>(m_view->currentIndex().row());
    document().setCurrent(selected.empty() || std::ranges::count(selected, current) > 0 ? current
                                                                                        : selected.front());
    document().selectLevels(std::move(selected));
}

void LevelList::setLevelActions(const QList<QAction*>& actions)
{
    m_buttons->addActions(actions);
    m_view->addActions(actions);
}

/// Here Select all means the levels. So does the Delete key, unless objects are selected.
bool LevelList::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->matches(QKeySequence::SelectAll)) {
        event->accept();
        return true;
    }
    if (!isDeleteKey(*event) || !document().level().selection().empty())
        return QWidget::eventFilter(watched, event);
    event->accept();
    if (isFirstPress(*event))
        document().removeLevels(LevelIndices(document().selectedLevels()));
    return true;
}

void LevelList::rename()
{
    m_view->edit(m_view->currentIndex());
}

void LevelList::showCurve()
{
    std::vector<BarChart::Bar> bars;
    int measured = 0;
    for (const auto& level : document().levels()) {
        const auto& run = m_controller->analysis().findings(level).botRun;
        measured += run ? 1 : 0;
        bars.push_back(run ? BarChart::Bar{run->difficulty / 10, run->revision == level->revision()
                                                                     ? difficultyColor(run->difficulty)
                                                                     : Qt::gray}
                           : BarChart::Bar{});
    }
    m_curve->setBars(bars, QStringLiteral("1"), QString::number(bars.size()));
    if (m_curve->isHidden() == (measured > 1)) {
        m_curve->setVisible(measured > 1);
        layout()->activate();
        m_view->scrollTo(m_view->currentIndex());
    }
}

} // namespace bw
