#include "balance/balance_rows.h"

#include "wording/balance_text.h"
#include "wording/labels.h"

namespace bw {
namespace {

BalanceRow::People peopleOf(const TesterResult& result)
{
    QStringList details;
    for (const auto& [name, value] : describe(result))
        details.append(name + ": " + value);
    return {result.attempts,
            result.passRate(),
            result.giveUps(),
            result.olderAttempts,
            result.attempts - result.attemptsOn[static_cast<std::size_t>(Difficulty::Normal)],
            result.notes.size(),
            result.medianSeconds,
            result.rating,
            details.join(u'\n')};
}

void addProposal(std::vector<BalanceRow>& rows, const BalanceService& balance)
{
    for (std::size_t i = 0; i < balance.proposedFits().size(); ++i) {
        rows[i].fit = balance.proposedFits()[i];
        rows[i].proposedDifficulty = balance.proposedFits()[i].difficulty;
    }
    for (std::size_t place = 0; place < balance.proposedOrder().size(); ++place) {
        BalanceRow& moved = rows[balance.proposedOrder()[place]];
        moved.proposedPlace = place;
        if (moved.bots)
            rows[place].proposedDifficulty = moved.bots->difficulty;
    }
}

} // namespace

std::vector<BalanceRow> balanceRowsOf(PackController& controller)
{
    const BalanceService& balance = controller.balance();
    const std::vector<double> targets = balance.targets();
    std::vector<BalanceRow> rows;
    std::vector<std::optional<double>> rated;
    for (const auto& level : controller.document().levels()) {
        const std::size_t index = rows.size();
        BalanceRow& row = rows.emplace_back(BalanceRow{levelTitle(level->settings(), index)});
        const Findings& findings = controller.analysis().findings(level);
        if (findings.botRun) {
            row.bots = {findings.botRun->difficulty, findings.botRun->statistics};
            row.isStale = !balance.isPlayed(level);
        }
        if (findings.earlierRun && !row.isStale)
            row.before = {findings.earlierRun->difficulty, findings.earlierRun->statistics};
        if (const CampaignRuns* runs = balance.campaignRuns()) {
            const CampaignRuns::Stage& stage = runs->levels[index];
            row.reached = 1.0 * stage.reached / runs->games;
            const int passed =
                index + 1 < runs->levels.size() ? runs->levels[index + 1].reached : runs->finished;
            row.ended = 1.0 * (stage.reached - passed) / runs->games;
            if (stage.reached > 0)
                row.livesBrought = 1.0 * stage.livesBrought / stage.reached;
        }
        if (const TesterResult* result = controller.testers().resultOf(level))
            row.people = peopleOf(*result);
        row.target = targets[index];
        rated.push_back(row.bots && !row.isStale ? std::optional(row.bots->difficulty) : std::nullopt);
    }
    const std::vector<CurveRemark> remarks = remarksOnCurve(rated);
    for (std::size_t i = 0; i < rows.size(); ++i)
        rows[i].remark = remarks[i];
    addProposal(rows, balance);
    return rows;
}

} // namespace bw
