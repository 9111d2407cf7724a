#pragma once

#include "campaign/playable_pack.h"
#include "campaign/records.h"
#include "game/campaign_run.h"

namespace bw {

/// Keeps a pack's runs in the player's records.
class RecordsOfPack : public CampaignStore {
public:
    /// The records must outlive it.
    RecordsOfPack(Records& records, PlayablePack pack, QString player)
        : m_records(records), m_pack(std::move(pack)), m_player(std::move(player))
    {
    }

    void setPlayer(const QString& name) { m_player = name; }

    std::optional<Progress> savedGame() override;
    void setSavedGame(const std::optional<Progress>& progress) override;
    void addClear(std::size_t level, std::int64_t score, int seconds) override;
    std::optional<int> addScore(const Progress& standing, bool completed) override;

private:
    Records& m_records;
    PlayablePack m_pack;
    QString m_player;
};

/// This is a base, and not a member, so that it is made before the run and outlives it.
struct CampaignRecords {
    RecordsOfPack store;
};

/// This is a run on the desktop.
class Campaign : private CampaignRecords, public CampaignRun {
public:
    Campaign(Records& records, const PlayablePack& pack, const Progress& start, QString player)
        : CampaignRecords{{records, pack, std::move(player)}}, CampaignRun(store, pack.levels, start)
    {
    }

    void setPlayer(const QString& name) { store.setPlayer(name); }
};

} // namespace bw
