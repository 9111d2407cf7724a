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
        int won;
        int giveUps;
        int olderAttempts;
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
    std::optional<People> people = {};
    double target = 0;
    std::optional<Fit> fit = {};
    std::optional<std::size_t> proposedPlace = {};
    std::optional<double> proposedDifficulty = {}; ///< A proposal would give this place this difficulty.

    bool hasDullTail() const { return bots && bw::hasDullTail(bots->statistics); }
    std::optional<double> peopleClearRate() const
    {
        return people && people->attempts > 0 ? std::optional(1.0 * people->won / people->attempts)
                                              : std::nullopt;
    }
};

[[nodiscard]] std::vector<BalanceRow> balanceRowsOf(PackController& controller);

} // namespace bw
