#include "balance/balance_view.h"

#include "balance/balance_chart.h"
#include "balance/balance_model.h"
#include "balance/fit_panel.h"
#include "balance/testers_panel.h"
#include "wording/labels.h"
#include "wording/messages.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QTabWidget>
#include <QTreeView>

namespace bw {

BalanceView::BalanceView(PackController& controller, QWidget* parent)
    : QWidget(parent), m_skill(new QComboBox), m_state(new QLabel), m_bar(new QProgressBar),
      m_stop(new QPushButton(tr("Stop"))), m_resume(new QPushButton(tr("Go on"))), m_chart(new BalanceChart),
      m_side(new QTabWidget), m_fit(new FitPanel), m_testers(new TestersPanel),
      m_model(new BalanceModel(this)), m_sorted(new QSortFilterProxyModel(this)), m_table(new QTreeView)
{
    m_side->addTab(m_fit, tr("Fit to a curve"));
    m_side->addTab(m_testers, tr("Testers"));
    m_side->setDocumentMode(true);
    m_side->setObjectName("balanceSide");
    createTable();
    auto* above = new QSplitter(Qt::Horizontal);
    above->addWidget(m_chart);
    above->addWidget(m_side);
    above->setStretchFactor(0, 1);
    auto* halves = new QSplitter(Qt::Vertical);
    halves->addWidget(above);
    halves->addWidget(m_table);
    halves->setSizes({420, 250});
    for (QSplitter* splitter : {above, halves})
        splitter->setChildrenCollapsible(false);
    auto* column = new QVBoxLayout(this);
    column->addLayout(createBar());
    column->addWidget(halves, 1);

    m_refresh.setSingleShot(true);
    connect(&m_refresh, &QTimer::timeout, this, &BalanceView::refresh);
    connect(m_side, &QTabWidget::currentChanged, this, &BalanceView::refresh);
    connect(m_chart, &BalanceChart::levelChosen, this,
            [this](std::size_t level) { m_controller->document().setCurrent(level); });
    connect(m_chart, &BalanceChart::targetsDragged, this, [this](const std::vector<double>& targets) {
        m_controller->balance().setTargets(targets);
        refresh(); // The next move of the drag starts from these.
    });
    setController(controller);
}

BalanceView::~BalanceView()
{
    if (isVisible())
        m_controller->balance().follow({});
}

QLayout* BalanceView::createBar()
{
    for (const SkillInfo& skill : skills)
        m_skill->addItem(nameOf(skill.id));
    m_skill->setCurrentText(nameOf(m_options.skill));
    m_skill->setObjectName("balanceSkill");
    m_skill->setToolTip(tr("This bot gives the times and the rates. The difficulty does not depend on it."));
    auto* label = new QLabel(tr("&Bot:"));
    label->setBuddy(m_skill);
    m_state->setObjectName("balanceState");
    m_state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_bar->setFixedWidth(160);
    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(m_skill);
    row->addSpacing(8);
    row->addWidget(m_state, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{m_bar, m_stop, m_resume})
        row->addWidget(part);
    connect(m_skill, &QComboBox::activated, this,
            [this](int index) { emit skillChosen(skills.at(index).id); });
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_controller->balance().stop();
        m_controller->testers().stopLoading();
    });
    connect(m_resume, &QPushButton::clicked, this, &BalanceView::follow);
    return row;
}

void BalanceView::createTable()
{
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(BalanceModel::sortRole);
    m_sorted->setSortLocaleAware(true);
    m_table->setObjectName("balanceTable");
    m_table->setAccessibleName(tr("Figures for each level"));
    m_table->setModel(m_sorted);
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setAlternatingRowColors(true);
    m_table->setAllColumnsShowFocus(true);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(BalanceModel::Number, Qt::AscendingOrder);
    m_table->header()->setResizeContentsPrecision(40);
    m_table->header()->setMinimumSectionSize(fontMetrics().height());
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& item) {
                if (item.isValid() && !m_isRefreshing)
                    m_controller->document().setCurrent(m_sorted->mapToSource(item).row());
            });
    connect(m_table, &QTreeView::activated, this, &BalanceView::editRequested);
}

void BalanceView::setController(PackController& controller)
{
    if (m_controller && isVisible())
        m_controller->balance().follow({});
    m_controller.reset(controller);
    m_fit->setController(controller);
    m_testers->setController(controller);
    for (const auto signal : {&PackController::findingsChanged, &PackController::balanceChanged,
                              &PackController::testersChanged, &PackController::settled})
        connect(&controller, signal, this, &BalanceView::refreshSoon);
    connect(&controller, &PackController::changed, this, &BalanceView::refreshSoon);
    connect(&controller, &PackController::analysisProgressed, this, &BalanceView::showProgress);
    follow();
}

void BalanceView::setOptions(const PlaytestOptions& options)
{
    m_skill->setCurrentText(nameOf(options.skill));
    if (std::exchange(m_options, options) != options)
        follow();
}

void BalanceView::showTesters()
{
    m_side->setCurrentWidget(m_testers);
}

void BalanceView::showEvent(QShowEvent* /*event*/)
{
    follow();
}

void BalanceView::hideEvent(QHideEvent* /*event*/)
{
    m_controller->balance().follow({});
}

void BalanceView::follow()
{
    if (!isVisible())
        return;
    m_controller->balance().follow(m_options);
    refresh();
}

void BalanceView::refreshSoon()
{
    constexpr int milliseconds = 30;
    if (isVisible() && !m_refresh.isActive())
        m_refresh.start(milliseconds);
}

void BalanceView::refresh()
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const BalanceService& balance = m_controller->balance();
    const std::size_t current = m_controller->document().currentIndex();
    const std::vector<BalanceRow> rows = balanceRowsOf(*m_controller);
    const bool isFitting = m_side->currentWidget() == m_fit;
    const bool hasProposal = !balance.proposedFits().empty() || !balance.proposedOrder().empty();
    m_chart->setRows(rows, current);
    m_chart->setShowsTargets(isFitting);
    m_model->setRows(rows);
    for (int column = BalanceModel::Attempts; column <= BalanceModel::Stars; ++column)
        m_table->setColumnHidden(column, m_controller->testers().paths().isEmpty() || hasProposal);
    m_table->setColumnHidden(BalanceModel::Target, !isFitting);
    m_table->setColumnHidden(BalanceModel::Proposal, !hasProposal);
    m_table->setColumnHidden(BalanceModel::Remarks, hasProposal);
    const int widest = 24 * fontMetrics().horizontalAdvance(u'0');
    for (int column = BalanceModel::Title; column < BalanceModel::Proposal; ++column) {
        m_table->resizeColumnToContents(column);
        m_table->setColumnWidth(column, std::min(m_table->columnWidth(column) + 6, widest));
    }
    m_table->setColumnWidth(BalanceModel::Number,
                            fontMetrics().horizontalAdvance(QString::number(rows.size()) + "000"));
    const QModelIndex shown = m_sorted->mapFromSource(m_model->index(static_cast<int>(current), 0));
    if (shown.row() != m_table->currentIndex().row())
        m_table->setCurrentIndex(shown);
    showProgress();
}

void BalanceView::showProgress()
{
    const BalanceService& balance = m_controller->balance();
    const TesterService& testers = m_controller->testers();
    const bool isPlaying = balance.activity() != BalanceService::Activity::None;
    m_bar->setVisible(isPlaying || testers.isLoading());
    m_bar->setValue(qRound(100 * (testers.isLoading() ? testers.progress() : balance.progress())));
    m_stop->setVisible(isPlaying || testers.isLoading());
    m_resume->setVisible(balance.isStopped());
    m_state->setText(summary());
}

QString BalanceView::summary() const
{
    const BalanceService& balance = m_controller->balance();
    if (m_controller->testers().isLoading())
        return tr("Playing the testers' attempts again…");
    switch (balance.activity()) {
    case BalanceService::Activity::PlayingLevels:
        return tr("Playing the levels that have changed…");
    case BalanceService::Activity::PlayingPack:
        return tr("Playing the pack through…");
    case BalanceService::Activity::Fitting:
        return tr("Fitting the levels to the curve…");
    case BalanceService::Activity::None:
        break;
    }
    const CampaignRuns* runs = balance.campaignRuns();
    return runs ? tr("%1 of its %L2 runs through the pack got to the end without a game over.")
                      .arg(percentText(1.0 * runs->finished / runs->games))
                      .arg(runs->games)
                : QString();
}

} // namespace bw
