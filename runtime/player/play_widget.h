#pragma once

#include "game/replay.h"
#include "player/flow.h"
#include "player/playable_pack.h"
#include "player/preferences.h"
#include "player/records.h"

#include <QStackedWidget>

namespace bw {

class MenuPage;
class Prompt;
class RoundView;

/// The whole game in one widget: menu, rounds, pause, campaign and high scores.
class PlayWidget : public QStackedWidget {
    Q_OBJECT

public:
    enum class Host {
        Standalone, ///< Progress and high scores are stored.
        Editor,     ///< Nothing is stored, and leaving goes back to the editor.
    };

    explicit PlayWidget(Host host = Host::Standalone, QWidget* parent = nullptr);
    ~PlayWidget() override;

    /// Shows the menu, with this level of the first pack chosen.
    void setPacks(std::vector<PlayablePack> packs, std::size_t level = 0);
    /// Goes on with this game at once, outside any campaign.
    void playTest(Game game, const QString& title);
    /// Ends the round, if there is one.
    void stop();

    const Flow& flow() const { return m_flow; }
    RoundView& roundView() { return *m_roundView; }
    /// Null in the menu.
    const Game* game() const;

signals:
    void leaveRequested();
    /// Each round's recording, when the round is cleared away.
    void recorded(const bw::Replay& replay);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void start(std::size_t pack, const Progress& progress);
    void beginRound();
    void endRound();
    void enter(Flow::State state);
    void askWhilePaused();
    void askAfterWin();
    void askAfterLoss();
    QString closeCampaign();
    bool hasNextLevel() const;
    void goToNextLevel(std::int64_t score);
    void leaveRound();
    void updateAdvice();
    void applyPreferences();
    void openPack();

    Host m_host;
    std::vector<PlayablePack> m_packs;
    Records m_records;
    Preferences m_preferences = Preferences::load();
    std::size_t m_pack = 0;
    Progress m_progress;
    std::optional<Game> m_test; ///< As a test run starts; none in a campaign.
    Flow m_flow;
    MenuPage* m_menu;
    RoundView* m_roundView;
    Prompt* m_prompt;
};

} // namespace bw
