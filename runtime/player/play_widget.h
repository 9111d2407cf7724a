#pragma once

#include "campaign/attempt_store.h"
#include "campaign/campaign.h"
#include "game/replay.h"
#include "player/pad_navigation.h"
#include "player/play_state_machine.h"
#include "round/advice.h"
#include "screens/card_overlay.h"
#include "screens/preferences.h"

#include <QDeadlineTimer>
#include <QStackedWidget>
#include <QThreadPool>

namespace bw {

class FeedbackPage;
class MenuPage;
class OptionsPage;
class RoundView;
class TitlePage;

/// Holds the whole game in one widget: menu, title screens, rounds, options, campaign and high scores.
class PlayWidget : public QStackedWidget {
    Q_OBJECT

public:
    enum class Host {
        Standalone, ///< Progress and high scores are stored.
        Editor,     ///< Nothing is stored, and leaving goes back to the editor.
    };
    explicit PlayWidget(Host host = Host::Standalone, QWidget* parent = nullptr);
    ~PlayWidget() override;

    /// Shows the menu, with this level of this pack chosen. A single pack opens on its title screen.
    void setPacks(std::vector<PlayablePack> packs, std::size_t level = 0, std::size_t pack = 0);
    /// Adds a pack to the end of the menu, unless it is there already, and disturbs nothing that is going on.
    void offerPack(PlayablePack pack);
    /// Shows the title screen of the pack that is chosen.
    void showTitle();
    /// Goes on with this game at once, outside any campaign.
    void playTest(Game game, const QString& title);
    /// Ends the round, if there is one.
    void stop();

    const PlayStateMachine& stateMachine() const { return m_stateMachine; }
    RoundView& roundView() { return *m_roundView; }
    /// Returns null outside a round.
    const Game* game() const;

signals:
    void leaveRequested();
    /// The player has pressed Ctrl+Q. Whether anything closes is up to the host.
    void quitRequested();
    /// The player has started a pack or brought one in, or has taken one off the list.
    void packStarted(const QString& key);
    void packRemoved(const QString& key);
    /// This gives each round's recording when the round is cleared away.
    void recorded(const bw::Replay& replay);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void createPages();
    void createCards();
    void retranslate();
    void start(std::size_t pack, const Progress& progress);
    void beginRound();
    void endRound();
    void enter(PlayStateMachine::State state);
    void showState(PlayStateMachine::State state);
    void leaveCampaign();
    void showRoundTitle();
    void showResult();
    void skipLevel();
    void startNextPack();
    void leaveRound();
    void keepPreferences();
    void applyPreferences();
    void signScores(const QString& name);
    bool mayMoveOn() const;

    // These change the list of packs. They are defined in play_packs.cpp.
    void askForPack();
    /// Reads them on another thread, since a large one takes seconds.
    void addPacks(const QStringList& paths);
    void showAddedPacks(const std::vector<PlayablePack>& packs, const QStringList& errors);
    void removePack(std::size_t pack);

    // These answer the keys and the gamepad, and tell of them. They are defined in play_input.cpp.
    void goBack();
    void followPad(const PadState& now, const PadState& before);
    void updateAdvice();
    void prepareAdvice();

    // These keep the player's attempts, and write reports. They are defined in play_reports.cpp.
    void createFeedbackPage();
    /// Says how the round ends, unless its game is won or lost.
    void endAttemptAs(AttemptEnd end);
    void keepAttempt();
    void closeAttempt();
    /// Returns what to tell the player, which is nothing if they changed their mind.
    QString saveReport();
    void offerReport(CardOverlay::Card& card);

    // These decide what the cards say and offer. They are defined in play_cards.cpp.
    CardOverlay::Option restartOption(const QString& text);
    CardOverlay::Option leaveOption();
    CardOverlay::Option replaceSaveOption(Campaign& campaign, PlayStateMachine::Cause goOn);
    void offerReplay(CardOverlay::Card& card);
    CardOverlay::Card pauseCard();
    CardOverlay::Card testRunCard();
    CardOverlay::Card campaignCard(const Campaign::Result& result);
    CardOverlay::Card levelPassedCard();
    CardOverlay::Card lastLevelCard();
    CardOverlay::Card endingCard();
    CardOverlay::Card endOfRunCard(const QString& heading, const Campaign::Result& result);
    std::optional<CardOverlay::Earnings> earnings() const;
    QString tableOfBestScores() const;

    Host m_host;
    std::vector<PlayablePack> m_packs;
    Records m_records;
    AttemptStore m_attempts{AttemptStore::usualFolder()};
    /// Describes a round that is kept for a report.
    struct KeptRound {
        QString packKey;
        std::size_t level;
        AttemptEnd end = AttemptEnd::Paused; ///< This holds unless the game is won or lost.
        Feedback feedback = {};
        bool isStored = false;
    };
    std::optional<KeptRound> m_keptRound;
    QString m_attemptTrouble; ///< Says why the latest attempt could not be kept, if it could not.
    Preferences m_preferences = Preferences::load();
    std::size_t m_pack = 0;
    std::size_t m_level = 0;
    std::optional<Campaign> m_campaign;
    Campaign::Result m_result{}; ///< This is what the last round meant for the campaign.
    std::optional<Game> m_test;  ///< This is the game as a test run starts. It is empty in a campaign.
    QDeadlineTimer m_soundNotice;
    AdviceTexts m_adviceTexts;
    PlayStateMachine m_stateMachine;
    Gamepad m_gamepad;
    PadNavigation m_padNavigation;
    QString m_language; ///< The pages were made in this language.
    RoundView* m_roundView;
    CardOverlay* m_cards = nullptr;
    // These are made when they are first needed, since a test run in the editor needs none of them.
    MenuPage* m_menu = nullptr;
    TitlePage* m_title = nullptr;
    OptionsPage* m_options = nullptr;
    QThreadPool m_packReader;
    FeedbackPage* m_feedbackPage = nullptr;
};

} // namespace bw
