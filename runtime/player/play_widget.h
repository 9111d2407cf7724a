#pragma once

#include "campaign/campaign.h"
#include "game/replay.h"
#include "player/play_state_machine.h"
#include "screens/card_overlay.h"
#include "screens/preferences.h"

#include <QDeadlineTimer>
#include <QStackedWidget>

namespace bw {

class MenuPage;
class RoundView;

/// Holds the whole game in one widget: menu, rounds, pause, campaign and high scores.
class PlayWidget : public QStackedWidget {
    Q_OBJECT

public:
    enum class Host {
        Standalone, ///< Progress and high scores are stored.
        Editor,     ///< Nothing is stored, and leaving goes back to the editor.
    };
    explicit PlayWidget(Host host = Host::Standalone, QWidget* parent = nullptr);
    ~PlayWidget() override;

    /// Shows the menu, with this level of this pack chosen.
    void setPacks(std::vector<PlayablePack> packs, std::size_t level = 0, std::size_t pack = 0);
    /// Goes on with this game at once, outside any campaign.
    void playTest(Game game, const QString& title);
    /// Ends the round, if there is one.
    void stop();

    const PlayStateMachine& stateMachine() const { return m_stateMachine; }
    RoundView& roundView() { return *m_roundView; }
    /// Returns null in the menu.
    const Game* game() const;

signals:
    void leaveRequested();
    /// The player has pressed Ctrl+Q. Whether anything closes is up to the host.
    void quitRequested();
    void packStarted(const QString& key);
    /// This gives each round's recording when the round is cleared away.
    void recorded(const bw::Replay& replay);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void start(std::size_t pack, const Progress& progress);
    void beginRound();
    void endRound();
    void enter(PlayStateMachine::State state);
    void showMenu();
    void showResult();
    void skipLevel();
    void startNextPack();
    void leaveRound();
    void updateAdvice();
    void keepPreferences();
    void applyPreferences();
    void openPack();
    void signScores();
    bool mayMoveOn() const;

    // These decide what the cards say and offer. They are defined in play_cards.cpp.
    CardOverlay::Option restartOption(const QString& text);
    CardOverlay::Option leaveOption();
    CardOverlay::Option replaceSaveOption(Campaign& campaign, PlayStateMachine::Cause goOn);
    void offerReplay(CardOverlay::Card& card);
    CardOverlay::Card pauseCard();
    CardOverlay::Card testRunCard();
    CardOverlay::Card campaignCard(const Campaign::Result& result);
    CardOverlay::Card levelPassedCard();
    CardOverlay::Card endOfRunCard(const QString& heading, const Campaign::Result& result);
    QString timeAndScore() const;
    QString tableOfBestScores() const;

    Host m_host;
    std::vector<PlayablePack> m_packs;
    Records m_records;
    Preferences m_preferences = Preferences::load();
    std::size_t m_pack = 0;
    std::size_t m_level = 0;
    std::optional<Campaign> m_campaign;
    std::optional<int> m_rank;  ///< This is the rank of the score that ended the last run.
    std::optional<Game> m_test; ///< This is the game as a test run starts. It is empty in a campaign.
    QDeadlineTimer m_soundNotice;
    PlayStateMachine m_stateMachine;
    MenuPage* m_menu;
    RoundView* m_roundView;
    CardOverlay* m_cards;
};

} // namespace bw
