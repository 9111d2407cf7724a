#include "player/play_widget.h"

#include "campaign/bests.h"
#include "formats/file_error.h"
#include "player/keys.h"
#include "player/round_view.h"
#include "screens/guide.h"
#include "screens/menu_page.h"
#include "screens/style_sheet.h"
#include "wording/pack_text.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QKeyEvent>
#include <QRandomGenerator>
#include <QStandardPaths>

namespace bw {

using Cause = PlayStateMachine::Cause;

PlayWidget::PlayWidget(Host host, QWidget* parent)
    : QStackedWidget(parent), m_host(host),
      m_records(host == Host::Standalone ? Records::usualPath() : QString()),
      m_menu(new MenuPage(m_packs, m_records, m_preferences)), m_roundView(new RoundView),
      m_cards(new CardOverlay(m_roundView))
{
    m_menu->setStyleSheet(playerStyleSheet());
    m_cards->setStyleSheet(playerStyleSheet());
    m_menu->setLeaveText(host == Host::Editor ? tr("Back to the editor") : tr("Quit"));
    addWidget(m_menu);
    addWidget(m_roundView);
    auto* cover = new QVBoxLayout(m_roundView);
    cover->setContentsMargins({});
    cover->addWidget(m_cards);
    applyPreferences();

    connect(&m_stateMachine, &PlayStateMachine::roundBegan, this, &PlayWidget::beginRound);
    connect(&m_stateMachine, &PlayStateMachine::roundEnded, this, &PlayWidget::endRound);
    connect(&m_stateMachine, &PlayStateMachine::entered, this, &PlayWidget::enter);
    connect(m_menu, &MenuPage::started, this, &PlayWidget::start);
    connect(m_menu, &MenuPage::guideRequested, this, [this] { showGuide(this); });
    connect(m_menu, &MenuPage::openRequested, this, &PlayWidget::openPack);
    connect(m_menu, &MenuPage::leaveRequested, this, &PlayWidget::leaveRequested);
    connect(m_menu, &MenuPage::preferencesChanged, this, &PlayWidget::keepPreferences);
    connect(m_menu, &MenuPage::nameEntered, this, &PlayWidget::signScores);
    connect(m_cards, &CardOverlay::nameEntered, this, [this](const QString& name) {
        m_preferences.name = name;
        m_preferences.save();
        signScores();
        m_cards->setTable(tableOfBestScores());
    });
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
    stop();
    if (m_stateMachine.state() == PlayStateMachine::State::Menu)
        enter(PlayStateMachine::State::Menu);
}

void PlayWidget::playTest(Game game, const QString& title)
{
    m_cards->dismiss();
    m_campaign.reset();
    m_test = std::move(game);
    m_roundView->hud().title = title;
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
        m_level = m_campaign->progress().level;
        m_roundView->begin(m_campaign->startLevel(QRandomGenerator::global()->generate64()));
        m_roundView->hud().title =
            QStringLiteral("%1/%2 · ").arg(m_level + 1).arg(m_packs[m_pack].levels.size()) +
            titleForPlayer(game()->state().settings(), m_level);
    } else if (m_test) {
        m_roundView->begin(*m_test);
    }
    setCurrentWidget(m_roundView);
}

void PlayWidget::endRound()
{
    if (!game()) // Its packs were replaced before it began.
        return;
    const Replay replay = replayOf(*game());
    m_roundView->end();
    if (replay.result.steps > 0)
        emit recorded(replay);
}

void PlayWidget::enter(PlayStateMachine::State state)
{
    m_roundView->setRunning(state == PlayStateMachine::State::Playing);
    // The arrow keys go round a prompt's buttons, and must not land on the field behind it.
    m_roundView->setFocusPolicy(state == PlayStateMachine::State::Playing ? Qt::StrongFocus : Qt::NoFocus);
    updateAdvice();
    switch (state) {
    case PlayStateMachine::State::Menu:
        m_cards->dismiss();
        if (!m_test)
            showMenu();
        break;
    case PlayStateMachine::State::Playing:
        m_roundView->easeIn();
        m_roundView->setFocus();
        m_cards->dismiss();
        break;
    case PlayStateMachine::State::Paused:
        if (m_campaign)
            m_campaign->notePause(*game());
        m_cards->ask(pauseCard());
        break;
    case PlayStateMachine::State::Cleared:
    case PlayStateMachine::State::GameOver:
        showResult();
        break;
    }
}

void PlayWidget::showMenu()
{
    if (m_campaign)
        m_level = m_campaign->progress().level;
    m_campaign.reset();
    m_records.reload();
    m_menu->refresh(m_pack, m_level);
    if (m_host == Host::Editor)
        m_menu->showErrorMessage(tr("This is a test run. Progress and scores are not saved."));
    setCurrentWidget(m_menu);
    if (isVisible() || m_host == Host::Standalone)
        m_menu->takeFocus();
}

void PlayWidget::showResult()
{
    const auto result = m_campaign ? std::optional(m_campaign->endRound(*game())) : std::nullopt;
    m_rank = result ? result->rank : std::nullopt;
    const CardOverlay::Card card = result ? campaignCard(*result) : testRunCard();
    // A player who skipped or moved on has asked for the card, and need not wait for it.
    if (game()->outcome() == Outcome::Playing)
        m_cards->ask(card);
    else
        m_cards->askAfterAMoment(card);
}

void PlayWidget::skipLevel()
{
    if (m_campaign->isAtLastLevel()) {
        m_stateMachine.trigger(Cause::Lose);
        return;
    }
    m_campaign->endRound(*game());
    m_stateMachine.trigger(Cause::Start);
}

void PlayWidget::startNextPack()
{
    const PlayablePack& next = m_packs[m_pack + 1];
    const auto saved = m_records.of(next.key).resumable(next.levels.size());
    start(m_pack + 1, saved.value_or(Progress{0, m_preferences.difficulty}));
}

void PlayWidget::leaveRound()
{
    if (m_test)
        emit leaveRequested();
    stop();
}

void PlayWidget::updateAdvice()
{
    QString& advice = m_roundView->hud().advice;
    const Game* round = game();
    if (!round || m_stateMachine.state() != PlayStateMachine::State::Playing)
        advice.clear();
    else if (!m_soundNotice.hasExpired())
        advice = m_preferences.muted ? tr("Sound off") : tr("Sound on");
    else if (round->state().effects.has(PowerUp::Gun))
        advice = tr("Hold Space or the mouse button to shoot");
    else if (mayMoveOn())
        advice = tr("Finish the level, or press Enter to move on");
    else if (m_roundView->isStuck())
        advice = m_test ? tr("No progress? Press P to restart the level.")
                        : tr("No progress? Press P to restart or skip the level.");
    else if (!round->state().held.empty())
        advice = tr("Space or click: launch    P: pause") +
                 (m_host == Host::Editor ? "    " + tr("F5: back to the editor") : QString());
    else
        advice = round->progress() > 0.85 ? tr("Hold F to fast-forward") : QString();
}

bool PlayWidget::mayMoveOn() const
{
    return m_campaign && game() && game()->mayMoveOn();
}

void PlayWidget::signScores()
{
    m_records.nameScores(m_preferences.name);
    if (m_campaign)
        m_campaign->setPlayer(m_preferences.name);
}

void PlayWidget::keepPreferences()
{
    m_preferences.save();
    applyPreferences();
}

void PlayWidget::applyPreferences()
{
    m_roundView->speaker().setVolume(m_preferences.muted ? 0 : m_preferences.volume);
    m_roundView->setReducedMotion(m_preferences.reducedMotion);
}

void PlayWidget::openPack()
{
    // The dialog starts beside the last pack that came from a file, or else among the sets that LBreakoutHD
    // has installed.
    const QFileInfo last(m_packs.empty() ? QString() : m_packs[m_pack].key);
    const QString folder =
        last.isNativePath() && last.isAbsolute()
            ? last.path()
            : QStandardPaths::locate(QStandardPaths::GenericDataLocation, "games/lbreakouthd/levels",
                                     QStandardPaths::LocateDirectory);
    const QString path = QFileDialog::getOpenFileName(this, tr("Open a pack"), folder);
    if (path.isEmpty())
        return;
    try {
        PlayablePack pack = PlayablePack::load(path);
        std::erase_if(m_packs, [&](const PlayablePack& other) { return other.key == pack.key; });
        adoptBestsKeptByName(m_records, pack);
        m_packs.push_back(std::move(pack));
        m_menu->refresh(m_pack = m_packs.size() - 1, 0);
        m_menu->takeFocus();
    } catch (const FileError& error) {
        m_menu->showErrorMessage(error.message());
    }
}

void PlayWidget::keyPressEvent(QKeyEvent* event)
{
    const PlayStateMachine::State state = m_stateMachine.state();
    const int key = latinKeyOf(*event);
    const bool escape = key == Qt::Key_Escape;
    if (event->isAutoRepeat()) {

        event->ignore();
    } else if (key == Qt::Key_Q && event->modifiers().testFlag(Qt::ControlModifier)) {
        emit quitRequested();
    } else if (key == Qt::Key_F1) {
        showGuide(this);
    } else if (key == Qt::Key_F11 && (isWindow() || m_host == Host::Editor)) {
        window()->setWindowState(window()->windowState() ^ Qt::WindowFullScreen);
    } else if (key == Qt::Key_M && state != PlayStateMachine::State::Menu) {
        m_preferences.muted = !m_preferences.muted;
        m_soundNotice.setRemainingTime(2000);
        keepPreferences();
    } else if ((escape || key == Qt::Key_P) &&
               (state == PlayStateMachine::State::Playing || state == PlayStateMachine::State::Paused)) {
        m_stateMachine.trigger(state == PlayStateMachine::State::Playing ? Cause::Pause : Cause::Resume);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && state == PlayStateMachine::State::Playing &&
               mayMoveOn()) {
        m_stateMachine.trigger(Cause::Win);
    } else if (escape && state != PlayStateMachine::State::Menu) {
        leaveRound();
    } else if (escape && m_host == Host::Editor) {
        emit leaveRequested();
    } else {
        QStackedWidget::keyPressEvent(event);
    }
}

} // namespace bw
