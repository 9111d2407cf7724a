#include "player/play_widget.h"

#include "campaign/bests.h"
#include "player/round_view.h"
#include "screens/feedback_page.h"
#include "screens/guide.h"
#include "screens/menu_page.h"
#include "screens/options_page.h"
#include "screens/tally.h"
#include "screens/title_page.h"
#include "wording/language.h"
#include "wording/pack_text.h"

#include <QBoxLayout>
#include <QEvent>
#include <QRandomGenerator>

namespace bw {

using Cause = PlayStateMachine::Cause;

PlayWidget::PlayWidget(Host host, QWidget* parent)
    : QStackedWidget(parent), m_host(host),
      m_records(host == Host::Standalone ? Records::usualPath() : QString()), m_language(currentLanguage()),
      m_roundView(new RoundView)
{
    setAcceptDrops(host == Host::Standalone);
    m_packReader.setMaxThreadCount(1); // Packs then arrive in the order in which they were asked for.
    addWidget(m_roundView);
    (new QVBoxLayout(m_roundView))->setContentsMargins({});
    m_roundView->layout()->setSizeConstraint(QLayout::SetNoConstraint);
    createCards();
    applyPreferences();

    connect(&m_stateMachine, &PlayStateMachine::roundBegan, this, &PlayWidget::beginRound);
    connect(&m_stateMachine, &PlayStateMachine::roundEnded, this, &PlayWidget::endRound);
    connect(&m_stateMachine, &PlayStateMachine::entered, this, &PlayWidget::enter);
    connect(&m_gamepad, &Gamepad::polled, this, &PlayWidget::followPad);
    connect(m_roundView, &RoundView::advanced, this, &PlayWidget::updateAdvice);
    connect(m_roundView, &RoundView::controlLost, this, [this] { m_stateMachine.trigger(Cause::Pause); });
    connect(m_roundView, &RoundView::finished, this, [this] {
        m_stateMachine.trigger(game()->outcome() == Outcome::Cleared ? Cause::Win : Cause::Lose);
    });
}

PlayWidget::~PlayWidget()
{
    // Losing the focus as it goes must not reach members that are gone by then.
    m_roundView->disconnect(this);
    if (QWidget* focused = focusWidget()) // This also enters a name that was still being typed.
        focused->clearFocus();
    if (m_stateMachine.state() == PlayState::Feedback)
        m_feedbackPage->pinNote();
    closeAttempt();
}

void PlayWidget::createCards()
{
    m_cards = new CardOverlay(m_roundView);
    m_roundView->layout()->addWidget(m_cards);
    connect(m_cards, &CardOverlay::nameEntered, this, [this](const QString& name) {
        signScores(name);
        m_cards->setTable(tableOfBestScores());
    });
    connect(&m_cards->tally(), &Tally::counted, this,
            [this] { m_roundView->speaker().play({Sound::Count}); });
    connect(&m_cards->tally(), &Tally::starLanded, this, [this](int star) {
        constexpr std::array chord{0, 4, 7};
        m_roundView->speaker().play({Sound::Star, chord.at(star)});
    });
}

void PlayWidget::createPages()
{
    m_menu = new MenuPage;
    m_title = new TitlePage(m_host == Host::Editor ? tr("Back to the editor") : tr("All packs"));
    // The editor has a language menu of its own, and builds its whole window anew for it.
    m_options = new OptionsPage(m_preferences, m_host == Host::Editor ? OptionsPage::Language::LeftToHost
                                                                      : OptionsPage::Language::Offered);
    for (QWidget* page : std::initializer_list<QWidget*>{m_menu, m_title, m_options})
        addWidget(page);
    createFeedbackPage();
    const auto configure = [this] { m_stateMachine.trigger(Cause::Configure); };
    const auto guide = [this] { showGuide(this); };

    connect(m_menu, &MenuPage::packChosen, this, [this](std::size_t pack) {
        m_level = pack == m_pack ? m_level : 0;
        m_pack = pack;
        showTitle();
    });
    connect(m_menu, &MenuPage::removeRequested, this, &PlayWidget::removePack);
    connect(m_menu, &MenuPage::openRequested, this, &PlayWidget::askForPack);
    connect(m_menu, &MenuPage::optionsRequested, this, configure);
    connect(m_menu, &MenuPage::guideRequested, this, guide);
    connect(m_menu, &MenuPage::leaveRequested, this, &PlayWidget::leaveRequested);

    connect(m_title, &TitlePage::started, this,
            [this](const Progress& progress) { start(m_pack, progress); });
    connect(m_title, &TitlePage::difficultyChosen, this, [this](Difficulty difficulty) {
        m_preferences.difficulty = difficulty;
        keepPreferences();
    });
    connect(m_title, &TitlePage::nameEntered, this, [this](const QString& name) {
        signScores(name);
        m_title->showScores(m_records.of(m_packs[m_pack].key), false);
    });
    connect(m_title, &TitlePage::removeRequested, this, [this] { removePack(m_pack); });
    connect(m_title, &TitlePage::optionsRequested, this, configure);
    connect(m_title, &TitlePage::guideRequested, this, guide);
    connect(m_title, &TitlePage::reportRequested, this, [this] { m_title->showNotice(saveReport()); });
    connect(m_title, &TitlePage::backRequested, this, &PlayWidget::goBack);

    connect(m_options, &OptionsPage::changed, this, &PlayWidget::keepPreferences);
    connect(m_options, &OptionsPage::soundVolumeChanged, this,
            [this] { m_roundView->speaker().play({Sound::Paddle}); });
    connect(m_options, &OptionsPage::backRequested, this, &PlayWidget::goBack);
}

void PlayWidget::changeEvent(QEvent* event)
{
    // The pages go later, because one of their widgets is still handling the choice.
    if (event->type() == QEvent::LanguageChange)
        QMetaObject::invokeMethod(this, &PlayWidget::retranslate, Qt::QueuedConnection);
    QStackedWidget::changeEvent(event);
}

void PlayWidget::retranslate()
{
    if (m_language == currentLanguage())
        return;
    m_language = currentLanguage();
    for (PlayablePack& pack : m_packs) {
        if (const QString title = titleForPlayer(pack.header); !title.isEmpty())
            pack.title = title;
    }
    showRoundTitle();
    const PlayState state = m_stateMachine.state();
    if (!m_menu || (state != PlayState::Options && game()))
        return;
    for (QWidget* old : std::initializer_list<QWidget*>{m_menu, m_title, m_options, m_feedbackPage, m_cards})
        delete old;
    createCards();
    createPages();
    applyPreferences();
    showState(state);
    if (state == PlayState::Options && m_host == Host::Standalone)
        m_options->refresh(QStringLiteral("language"));
}

void PlayWidget::showEvent(QShowEvent* /*event*/)
{
    m_gamepad.setActive(true);
}

void PlayWidget::hideEvent(QHideEvent* /*event*/)
{
    m_gamepad.setActive(false);
}

void PlayWidget::setPacks(std::vector<PlayablePack> packs, std::size_t level, std::size_t pack)
{
    m_packs = std::move(packs);
    m_pack = pack;
    m_level = level;
    m_cards->dismiss();
    m_campaign.reset();
    if (m_host == Host::Editor) // Its pack may be another one now.
        m_records = Records();
    for (const PlayablePack& each : m_packs)
        adoptBestsKeptByName(m_records, each);
    m_test.reset();
    m_roundView->setRunning(false);
    m_stateMachine.trigger(m_packs.size() == 1 ? Cause::Quit : Cause::Browse);
}

void PlayWidget::showTitle()
{
    m_stateMachine.trigger(Cause::Quit);
}

void PlayWidget::playTest(Game game, const QString& title)
{
    m_cards->dismiss();
    m_campaign.reset();
    m_test = std::move(game);
    m_roundView->hud() = {{}, title.toStdString(), {}};
    setCurrentWidget(m_roundView);
    m_stateMachine.trigger(Cause::Start);
    if (m_test->state().step > 0) // The game was taken over in flight, so the player says when it goes on.
        m_stateMachine.trigger(Cause::Pause);
}

void PlayWidget::stop()
{
    m_roundView->setRunning(false);
    m_stateMachine.trigger(Cause::Quit);
}

const Game* PlayWidget::game() const
{
    return m_roundView->game();
}

void PlayWidget::start(std::size_t pack, const Progress& progress)
{
    m_test.reset();
    m_pack = pack;
    m_campaign.emplace(m_records, m_packs[pack], progress, m_preferences.name);
    m_stateMachine.trigger(Cause::Start);
    emit packStarted(m_packs[pack].key);
}

void PlayWidget::beginRound()
{
    if (m_campaign) {
        m_result = {};
        m_level = m_campaign->progress().level;
        m_roundView->begin(m_campaign->startLevel(QRandomGenerator::global()->generate64()));
        if (m_host == Host::Standalone)
            m_keptRound = {m_packs[m_pack].key, m_level};
        showRoundTitle();
    } else if (m_test) {
        m_roundView->begin(*m_test);
    }
}

void PlayWidget::showRoundTitle()
{
    if (!m_campaign || !game())
        return;
    m_roundView->hud().position =
        QStringLiteral("%1/%2").arg(m_level + 1).arg(m_packs[m_pack].levels.size()).toStdString();
    m_roundView->hud().title = titleForPlayer(game()->state().settings(), m_level).toStdString();
}

void PlayWidget::endRound()
{
    if (!game()) // Its packs were replaced before it began.
        return;
    closeAttempt();
    const Replay replay = replayOf(*game());
    m_roundView->end();
    if (replay.result.steps > 0)
        emit recorded(replay);
}

void PlayWidget::enter(PlayState state)
{
    m_roundView->setRunning(state == PlayState::Playing);
    // The arrow keys go round a prompt's buttons, and must not land on the field behind it.
    m_roundView->setFocusPolicy(state == PlayState::Playing ? Qt::StrongFocus : Qt::NoFocus);
    m_roundView->speaker().setMusicPaused(state == PlayState::Paused || state == PlayState::Feedback);
    prepareAdvice();
    updateAdvice();
    if (state == PlayState::Menu || state == PlayState::Title)
        leaveCampaign();
    if (state == PlayState::Options) // They may change the HUD's language, so it is painted anew afterwards.
        m_roundView->setGame(game());
    else if (state == PlayState::Paused)
        m_roundView->present(1);
    showState(state);
}

void PlayWidget::showState(PlayState state)
{
    const bool hasOwnPage = state == PlayState::Menu || state == PlayState::Title ||
                            state == PlayState::Options || state == PlayState::Feedback;
    if (hasOwnPage)
        m_cards->dismiss();
    else
        setCurrentWidget(m_roundView);
    // A page would take the focus from an editor that has been returned to.
    const bool isLeft = m_test || (m_host == Host::Editor && (m_packs.empty() || !isVisible()));
    if (hasOwnPage && state != PlayState::Options && isLeft)
        return;
    if (hasOwnPage && !m_menu)
        createPages();
    switch (state) {
    case PlayState::Menu:
        setCurrentWidget(m_menu);
        m_menu->showPacks(m_packs, m_records, m_pack);
        break;
    case PlayState::Title:
        if (m_packs.empty())
            return m_stateMachine.trigger(Cause::Browse);
        setCurrentWidget(m_title);
        m_title->showPack(m_packs[m_pack], m_records, m_level, m_preferences.difficulty);
        m_title->offerReport(m_host == Host::Standalone && m_attempts.hasAny(m_packs[m_pack].key));
        if (m_host == Host::Editor)
            m_title->showErrorMessage(tr("This is a test run. Progress and scores are not saved."));
        break;
    case PlayState::Options:
    case PlayState::RoundOptions:
        m_options->setBackdrop(game() ? ScreenPage::Backdrop{game()->state().settings().theme,
                                                             game()->state().settings().background, 90}
                                      : ScreenPage::Backdrop{Theme::Midnight, {}, 60});
        setCurrentWidget(m_options);
        m_options->refresh();
        break;
    case PlayState::Feedback:
        m_feedbackPage->setBackdrop(ScreenPage::Backdrop{game()->state().settings().theme,
                                                         game()->state().settings().background, 90});
        setCurrentWidget(m_feedbackPage);
        m_feedbackPage->open(m_keptRound ? m_keptRound->feedback : Feedback(), game()->state().step,
                             m_preferences.name);
        break;
    case PlayState::Playing:
        m_roundView->easeIn();
        m_roundView->setFocus();
        m_cards->dismiss();
        break;
    case PlayState::Paused:
        if (m_campaign)
            m_campaign->notePause(*game());
        keepAttempt();
        m_cards->ask(pauseCard());
        break;
    case PlayState::Cleared:
    case PlayState::GameOver:
        showResult();
        break;
    case PlayState::Ending:
        m_cards->ask(endingCard());
        break;
    }
}

void PlayWidget::leaveCampaign()
{
    m_roundView->speaker().setMusic({}, 0);
    const bool isAtEnd = m_result.type == RoundEnd::PackComplete || m_result.type == RoundEnd::PackEnded;
    if (m_campaign)
        m_level = isAtEnd ? 0 : m_campaign->progress().level;
    m_campaign.reset();
    m_records.reload();
}

void PlayWidget::showResult()
{
    endAttemptAs(mayMoveOn() ? AttemptEnd::MovedOn : AttemptEnd::Skipped);
    keepAttempt();
    if (m_campaign)
        m_result = m_campaign->endRound(*game());
    const bool isOver = game()->outcome() != Outcome::Playing;
    if (m_campaign && !isOver && m_stateMachine.state() == PlayState::Cleared &&
        m_result.type != RoundEnd::NextLevel)
        return m_stateMachine.trigger(Cause::Finish); // Moving on from the last level earns nothing to count.
    const CardOverlay::Card card = m_campaign ? campaignCard(m_result) : testRunCard();
    // A player who skipped or moved on has asked for the card, and need not wait for it.
    if (isOver)
        m_cards->askAfterAMoment(card);
    else
        m_cards->ask(card);
}

void PlayWidget::skipLevel()
{
    endAttemptAs(AttemptEnd::Skipped);
    if (m_campaign->isAtLastLevel()) {
        m_stateMachine.trigger(Cause::Lose);
        return;
    }
    m_campaign->endRound(*game());
    m_stateMachine.trigger(Cause::Start);
}

void PlayWidget::startNextPack()
{
    m_campaign.reset();
    ++m_pack;
    m_level = 0;
    showTitle();
}

void PlayWidget::leaveRound()
{
    if (m_test)
        emit leaveRequested();
    stop();
}

bool PlayWidget::mayMoveOn() const
{
    return m_campaign && game() && game()->mayMoveOn();
}

void PlayWidget::signScores(const QString& name)
{
    m_preferences.name = name;
    m_records.nameScores(name);
    keepPreferences();
}

void PlayWidget::keepPreferences()
{
    m_preferences.save();
    applyPreferences();
}

void PlayWidget::applyPreferences()
{
    m_roundView->setPreferences(m_preferences);
    m_cards->setReducedMotion(m_preferences.reducedMotion);
    if (m_campaign)
        m_campaign->setPlayer(m_preferences.name);
}

} // namespace bw
