#pragma once

#include "game/campaign_run.h"
#include "reports/report.h"

namespace bw::web {

/// Holds the player's choices, which all pages share.
struct Options {
    Difficulty difficulty = Difficulty::Normal;
    int volume = 80;      ///< Percent.
    int musicVolume = 80; ///< Percent.
    bool muted = false;
    bool reducedMotion = false;
    std::string language = {}; ///< It is empty for the browser's own.
    std::string name = {};

    static Options load(bool prefersReducedMotion);
    void save() const;
};

/// Keeps one pack's progress, stars and attempts in the browser. They are plain text, which later versions of
/// the page must go on reading.
class SavedData : public CampaignStore {
public:
    SavedData(const PackHeader& header, std::span<const std::shared_ptr<const Level>> levels);

    /// This turns false once the browser has refused to keep something. It then lasts until the page is
    /// closed.
    bool isLasting() const { return m_isLasting; }

    std::optional<Progress> savedGame() override;
    void setSavedGame(const std::optional<Progress>& progress) override;
    void addClear(std::size_t level, std::int64_t score, int seconds) override;
    std::optional<int> addScore(const Progress& standing, bool completed) override;
    /// This is 0 for a level that has not been cleared as it plays now.
    int starsOf(std::size_t level) const;
    std::int64_t bestScore() const;

    /// Replaces an earlier state of the same round.
    void keep(std::size_t level, const Attempt& attempt);
    bool hasAttempts() const;
    struct Collection {
        WrittenReport report;
        ReportContents contents;
        int lost = 0; ///< This many attempts were on an older draft that could not be kept.
    };
    Collection collect(const std::string& tester);

private:
    std::string load(const std::string& key) const;
    void store(const std::string& key, const std::string& value);
    std::vector<std::string> keysFrom(const std::string& start) const;
    std::string draftText(std::size_t level) const;
    const std::string& keyOfLevel(std::size_t level) const;

    std::string m_title;
    std::span<const std::shared_ptr<const Level>> m_levels;
    mutable std::vector<std::string> m_levelKeys;
    std::string m_prefix;
    bool m_isLasting = true;
};

} // namespace bw::web
