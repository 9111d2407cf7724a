#pragma once

#include "analysis/heat_map.h"
#include "geometry/task_control.h"
#include "reports/report.h"

#include <map>

namespace bw {

/// Holds an attempt that has been played again, with the same result.
struct VerifiedAttempt {
    Attempt attempt;
    std::string tester;
    Step stepsInPlay; ///< These count from the first serve.
    int livesLost;
};

/// Holds all attempts at one draft of a level.
struct PlayedDraft {
    Draft draft;
    std::string packTitle;
    /// They are kept by tester's id and seed, which is what tells one round from another.
    std::map<std::pair<std::string, std::uint64_t>, std::shared_ptr<const VerifiedAttempt>> attempts = {};
    BallMaps maps = {};
};

/// Collects the attempts from testers' reports. A copy is cheap, and shares nothing that can change.
class TesterGames {
public:
    /// Says what became of one report's attempts.
    struct Intake {
        int added = 0;      ///< These were new, or went further than the same round in an earlier report.
        int duplicates = 0; ///< These were known already.
        int mismatched = 0; ///< These gave another result when they were played again, and are left out.

        friend bool operator==(const Intake&, const Intake&) = default;
    };

    /// Plays the attempts again on all cores. It returns one Intake for each report.
    std::vector<Intake> add(std::span<const Report> reports, TaskControl& control = TaskControl::none());

    bool isEmpty() const { return m_drafts.empty(); }
    /// A draft is kept by its key and its name, since two levels of a pack may play alike.
    using Drafts = std::map<std::pair<std::string, std::string>, std::shared_ptr<const PlayedDraft>>;
    const Drafts& drafts() const { return m_drafts; }

private:
    Drafts m_drafts;
};

} // namespace bw
