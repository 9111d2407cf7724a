#include "balance/fit_panel.h"

#include "analysis/difficulty.h"
#include "panels/number_box.h"
#include "wording/labels.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace bw {

FitPanel::FitPanel(QWidget* parent)
    : QWidget(parent), m_fit(new QPushButton(tr("Propose &settings"))),
      m_order(new QPushButton(tr("Propose an &order"))), m_summary(new QLabel),
      m_apply(new QPushButton(tr("&Apply"))), m_discard(new QPushButton(tr("Discard")))
{
    auto* column = new QVBoxLayout(this);
    auto* grid = new QGridLayout;
    column->addLayout(grid);
    const auto addRange = [&](const char* name, const QString& title, double min, double max) {
        const Range range{new NumberBox(min, max), new NumberBox(min, max)};
        const int row = grid->rowCount();
        grid->addWidget(new QLabel(title), row, 0);
        grid->addWidget(range.low, row, 1);
        grid->addWidget(new QLabel(QStringLiteral("–")), row, 2);
        grid->addWidget(range.high, row, 3);
        range.low->setObjectName(name + QStringLiteral("From"));
        range.high->setObjectName(name + QStringLiteral("To"));
        range.low->setAccessibleName(tr("%1, from").arg(title));
        range.high->setAccessibleName(tr("%1, to").arg(title));
        return range;
    };
    m_curve = addRange("curve", tr("Difficulty, first to last"), 0, impossible);
    grid->addWidget(new QLabel("<b>" + tr("Limits") + "</b>"), grid->rowCount(), 0, 1, 4);
    const std::array<std::pair<const char*, QString>, tuningValues.size()> names{
        {{"speed", tr("Ball speed, px/s")},
         {"paddle", tr("Paddle width, px")},
         {"drops", tr("Drop chance, %")}}};
    for (std::size_t i = 0; i < tuningValues.size(); ++i) {
        m_limits[i] = addRange(names[i].first, names[i].second, tuningValues[i].min, tuningValues[i].max);
        connect(m_limits[i].low, &NumberBox::entered, this,
                [this, i](double value) { enterLimit(i, true, value); });
        connect(m_limits[i].high, &NumberBox::entered, this,
                [this, i](double value) { enterLimit(i, false, value); });
    }
    const auto addButtons = [&](QPushButton* first, QPushButton* second) {
        auto* row = new QHBoxLayout;
        row->addWidget(first);
        row->addWidget(second);
        column->addLayout(row);
    };
    addButtons(m_fit, m_order);
    column->addWidget(m_summary, 1);
    addButtons(m_apply, m_discard);
    m_summary->setWordWrap(true);
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setAlignment(Qt::AlignTop);
    m_summary->setObjectName("fitSummary");
    m_fit->setObjectName("proposeFit");
    m_order->setObjectName("proposeOrder");
    m_apply->setObjectName("applyProposal");

    for (NumberBox* end : {m_curve.low, m_curve.high}) {
        connect(end, &NumberBox::entered, this, &FitPanel::tiltCurve);
    }
    connect(m_fit, &QPushButton::clicked, this, [this] { m_controller->balance().proposeFit(); });
    connect(m_order, &QPushButton::clicked, this, [this] {
        if (m_controller->balance().canProposeOrder())
            m_controller->balance().proposeOrder();
    });
    connect(m_apply, &QPushButton::clicked, this, [this] { m_controller->balance().apply(); });
    connect(m_discard, &QPushButton::clicked, this, [this] { m_controller->balance().discardProposal(); });
}

void FitPanel::setController(PackController& controller)
{
    m_controller.reset(controller);
    connect(&controller, &PackController::balanceChanged, this, &FitPanel::refresh);
    connect(&controller, &PackController::findingsChanged, this, &FitPanel::refresh);
    refresh();
}

/// Moves the curve's ends to the fields' values, and keeps the shape that was drawn between them.
void FitPanel::tiltCurve()
{
    std::vector<double> targets = m_controller->balance().targets();
    const std::vector<double> lifts =
        straightCurve(m_curve.low->value().value_or(0) - targets.front(),
                      m_curve.high->value().value_or(0) - targets.back(), targets.size());
    for (std::size_t i = 0; i < targets.size(); ++i)
        targets[i] = std::clamp(std::round(100 * (targets[i] + lifts[i])) / 100, 0.0, impossible);
    m_controller->balance().setTargets(std::move(targets));
}

/// The other end gives way, so that the two stay in order.
void FitPanel::enterLimit(std::size_t index, bool isLow, double value)
{
    FitLimits limits = m_controller->balance().limits();
    double& lowest = limits.lowest.*tuningValues[index].value;
    double& highest = limits.highest.*tuningValues[index].value;
    lowest = isLow ? value : std::min(lowest, value);
    highest = isLow ? std::max(highest, value) : value;
    m_controller->balance().setLimits(limits);
}

void FitPanel::refresh()
{
    const BalanceService& balance = m_controller->balance();
    // Setting a field anew would throw away what is being typed into it.
    const auto show = [](const Range& range, double low, double high) {
        if (range.low->value() != low)
            range.low->setValue(low);
        if (range.high->value() != high)
            range.high->setValue(high);
    };
    const std::vector<double> targets = balance.targets();
    show(m_curve, targets.front(), targets.back());
    m_curve.high->setEnabled(targets.size() > 1);
    const FitLimits limits = balance.limits();
    for (std::size_t i = 0; i < tuningValues.size(); ++i)
        show(m_limits[i], limits.lowest.*tuningValues[i].value, limits.highest.*tuningValues[i].value);
    m_order->setEnabled(balance.canProposeOrder());
    m_apply->setEnabled(balance.canApply());
    m_discard->setEnabled(!balance.proposedFits().empty() || !balance.proposedOrder().empty());
    m_summary->setText(summary());
}

QString FitPanel::summary() const
{
    const BalanceService& balance = m_controller->balance();
    if (balance.activity() == BalanceService::Activity::Fitting)
        return tr("The bots are trying each level…");
    if (!balance.proposedOrder().empty())
        return balance.canApply()
                   ? tr("The green line shows the pack in its new order. No level itself changes.")
                   : tr("The levels are in the best order already.");
    const std::vector<Fit>& fits = balance.proposedFits();
    if (fits.empty())
        return tr("Drag the target curve, then ask for a proposal. No object is moved, and nothing changes "
                  "until you apply it.");
    QStringList missed;
    for (std::size_t i = 0; i < fits.size(); ++i) {
        if (fits[i].verdict != Fit::Verdict::Reached)
            missed.append(QString::number(i + 1) + ". " +
                          levelTitle(m_controller->document().levels()[i]->settings(), i).left(40));
    }
    if (missed.isEmpty())
        return balance.canApply() ? tr("Every level gets to its target. The table lists the changes.")
                                  : tr("Every level is on its target already.");
    constexpr int mostNamed = 5;
    return tr("These levels cannot get to their targets: %1. The table says why.")
        .arg(missed.mid(0, mostNamed).join(", ") + (missed.size() > mostNamed ? ", …" : ""));
}

} // namespace bw
