#pragma once

#include "analysis/remarks.h"
#include "controller/pack_controller.h"

namespace bw {

/// Holds all that the balance view shows about one level.
struct BalanceRow {
    struct Bots {
        double difficulty;
        Statistics statistics;
    };
    struct People {
        int attempts;
        std::optional<double> passRate;
        int giveUps;
        int olderAttempts;
        int attemptsOffNormal;
        std::size_t notes;
        std::optional<double> medianSeconds;
        std::optional<double> rating;
        QString details;
    };

    QString title;
    std::optional<Bots> bots = {};
    bool isStale = false;            ///< The level has been edited since the bots played it.
    std::optional<Bots> before = {}; ///< The bots found this before the latest edit.
    CurveRemark remark = CurveRemark::None;
    std::optional<double> reached = {}; ///< This share of the runs through the pack got here.
    std::optional<double> livesBrought = {};
    double ended = 0; ///< This share of all runs ended here, short of the pack's end.
    std::optional<People> people = {};
    double target = 0;
    std::optional<Fit> fit = {};
    std::optional<std::size_t> proposedPlace = {};
    std::optional<double> proposedDifficulty = {}; ///< A proposal would give this place this difficulty.

    bool hasDullTail() const { return bots && bw::hasDullTail(bots->statistics); }
    std::optional<double> peopleClearRate() const { return people ? people->passRate : std::nullopt; }
    /// Says whether many of the runs through the pack end here.
    bool isWall() const { return ended >= 0.15; }
};

[[nodiscard]] std::vector<BalanceRow> balanceRowsOf(PackController& controller);

} // namespace bw
