#include "panels/level_list.h"

#include "panels/bar_chart.h"
#include "panels/field_keys.h"
#include "panels/level_model.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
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
            [this](const QModelIndex& item) { document().setCurrent(item.row()); });
    setController(controller);
}

void LevelList::setController(PackController& controller)
{
    m_controller.reset(controller);
    m_model->setController(controller);
    connect(&controller, &PackController::findingsChanged, this, &LevelList::showCurve);
    connect(&controller, &PackController::settled, this, &LevelList::showCurve);
    connect(&controller, &PackController::changed, this, [this](const DocumentChange& change) {
        if (change.has(DocumentChange::CurrentLevel))
            showCurrent();
        if (change.has(DocumentChange::Levels))
            showCurve();
    });
    showCurrent();
    showCurve();
}

void LevelList::showCurrent()
{
    m_view->setCurrentIndex(m_model->index(static_cast<int>(document().currentIndex())));
}

void LevelList::setLevelActions(const QList<QAction*>& actions)
{
    m_buttons->addActions(actions);
    m_view->addActions(actions);
}

/// Here the Delete key means the level, unless objects in it are selected.
bool LevelList::eventFilter(QObject* watched, QEvent* event)
{
    if (!isDeleteKey(*event) || !document().level().selection().empty())
        return QWidget::eventFilter(watched, event);
    event->accept();
    if (isFirstPress(*event))
        document().removeLevel(document().currentIndex());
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
        bars.push_back(run ? BarChart::Bar{run->statistics.difficulty / 10,
                                           run->revision == level->revision()
                                               ? difficultyColor(run->statistics.difficulty)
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
