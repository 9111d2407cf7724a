#include "player/play_widget.h"

#include "formats/file_error.h"
#include "player/look.h"
#include "player/menu_page.h"
#include "player/prompt.h"
#include "player/round_view.h"
#include "wording/labels.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QKeyEvent>
#include <QRandomGenerator>

namespace bw {

using Trigger = Flow::Trigger;

PlayWidget::PlayWidget(Host host, QWidget* parent)
    : QStackedWidget(parent), m_host(host),
      m_records(host == Host::Standalone ? Records::usualPath() : QString()),
      m_menu(new MenuPage(m_packs, m_records, m_preferences)), m_roundView(new RoundView),
      m_prompt(new Prompt(m_roundView))
{
    m_menu->setStyleSheet(playerStyleSheet());
    m_prompt->setStyleSheet(playerStyleSheet());
    m_menu->setLeaveText(host == Host::Editor ? tr("Back to the editor") : tr("Quit"));
    addWidget(m_menu);
    addWidget(m_roundView);
    auto* cover = new QVBoxLayout(m_roundView);
    cover->setContentsMargins({});
    cover->addWidget(m_prompt);
    applyPreferences();

    connect(&m_flow, &Flow::roundBegan, this, &PlayWidget::beginRound);
    connect(&m_flow, &Flow::roundEnded, this, &PlayWidget::endRound);
    connect(&m_flow, &Flow::entered, this, &PlayWidget::enter);
    connect(m_menu, &MenuPage::started, this, &PlayWidget::start);
    connect(m_menu, &MenuPage::openRequested, this, &PlayWidget::openPack);
    connect(m_menu, &MenuPage::leaveRequested, this, &PlayWidget::leaveRequested);
    connect(m_menu, &MenuPage::preferencesChanged, this, [this] {
        m_preferences.save();
        applyPreferences();
    });
    connect(m_roundView, &RoundView::advanced, this, &PlayWidget::updateAdvice);
    connect(m_roundView, &RoundView::focusLost, this, [this] { m_flow.trigger(Trigger::Pause); });
    connect(m_roundView, &RoundView::finished, this,
            [this] { m_flow.trigger(game()->outcome() == Outcome::Cleared ? Trigger::Win : Trigger::Lose); });
}

PlayWidget::~PlayWidget()
{
    // Losing the focus as it goes must not reach members that are gone by then.
    m_roundView->disconnect(this);
}

void PlayWidget::setPacks(std::vector<PlayablePack> packs, std::size_t level)
{
    m_packs = std::move(packs);
    m_pack = 0;
    m_progress = {level};
    m_test.reset();
    stop();
    if (m_flow.state() == Flow::State::Menu)
        enter(Flow::State::Menu);
}

void PlayWidget::playTest(Game game, const QString& title)
{
    m_test = std::move(game);
    m_roundView->hud().title = title;
    setCurrentWidget(m_roundView);
    m_flow.trigger(Trigger::Start);
    if (m_test->state().step > 0) // Taken over in flight, so the player says when.
        m_flow.trigger(Trigger::Pause);
}

void PlayWidget::stop()
{
    m_roundView->setRunning(false);
    m_flow.trigger(Trigger::Quit);
}

const Game* PlayWidget::game() const
{
    return m_roundView->game();
}

void PlayWidget::start(std::size_t pack, const Progress& progress)
{
    m_test.reset();
    m_pack = pack;
    m_progress = progress;
    m_flow.trigger(Trigger::Start);
}

void PlayWidget::beginRound()
{
    if (m_test) {
        m_roundView->begin(*m_test);
    } else {
        const auto& level = m_packs[m_pack].levels[m_progress.level];
        m_roundView->hud().title =
            QString::number(m_progress.level + 1) + " · " + levelTitle(level->rules, m_progress.level);
        m_roundView->begin(Game(level, {QRandomGenerator::global()->generate64(), m_progress.difficulty,
                                        m_progress.lives, m_progress.score}));
    }
    setCurrentWidget(m_roundView);
}

void PlayWidget::endRound()
{
    const Replay replay = replayOf(*game());
    m_roundView->end();
    if (replay.result.steps > 0)
        emit recorded(replay);
}

void PlayWidget::enter(Flow::State state)
{
    m_roundView->setRunning(state == Flow::State::Playing);
    // The arrow keys go round a prompt's buttons, and must not land on the field behind it.
    m_roundView->setFocusPolicy(state == Flow::State::Playing ? Qt::StrongFocus : Qt::NoFocus);
    updateAdvice();
    switch (state) {
    case Flow::State::Menu:
        m_prompt->hide();
        if (m_test)
            break;
        m_menu->refresh(m_pack, m_progress.level);
        setCurrentWidget(m_menu);
        if (isVisible() || m_host == Host::Standalone)
            m_menu->takeFocus();
        break;
    case Flow::State::Playing:
        m_roundView->setFocus();
        m_prompt->hide();
        break;
    case Flow::State::Paused:
        askWhilePaused();
        break;
    case Flow::State::Cleared:
        askAfterWin();
        break;
    case Flow::State::GameOver:
        askAfterLoss();
        break;
    }
}

bool PlayWidget::hasNextLevel() const
{
    return !m_test && m_progress.level + 1 < m_packs[m_pack].levels.size();
}

/// Stores where the campaign goes on; it takes a Start to get there.
void PlayWidget::goToNextLevel(std::int64_t score)
{
    m_progress = {m_progress.level + 1, m_progress.difficulty, score, game()->state().scoreboard.lives()};
    m_records.setProgress(m_packs[m_pack].key, m_progress);
}

void PlayWidget::leaveRound()
{
    if (m_test)
        emit leaveRequested();
    stop();
}

void PlayWidget::askWhilePaused()
{
    const auto skip = [this] {
        if (hasNextLevel()) {
            goToNextLevel(game()->state().scoreboard.score());
            m_flow.trigger(Trigger::Start);
        } else {
            closeCampaign();
            m_records.setProgress(m_packs[m_pack].key, std::nullopt);
            stop();
        }
    };
    std::vector<Prompt::Option> options{
        {"resume", tr("Resume"), [this] { m_flow.trigger(Trigger::Resume); }},
        {"restart", tr("&Restart the level"), [this] { m_flow.trigger(Trigger::Start); }}};
    if (!m_test)
        options.push_back(
            {"skip", hasNextLevel() ? tr("&Skip the level") : tr("&Skip it and finish the pack"), skip});
    options.push_back({"leave", m_test ? tr("Back to the editor") : tr("Menu"), [this] { leaveRound(); }});
    m_prompt->ask(tr("Paused"),
                  m_roundView->isStuck() ? tr("Nothing has broken for a while.")
                                         : tr("F: fast-forward    M: mute    F11: full screen"),
                  options);
}

/// Enters the score in the list, and returns what to say about it.
QString PlayWidget::closeCampaign()
{
    const std::int64_t score = game()->state().scoreboard.score();
    const auto rank =
        m_test ? std::nullopt
               : m_records.addScore(m_packs[m_pack].key,
                                    {score, m_progress.difficulty, m_progress.level, QDate::currentDate()});
    return tr("Score: %L1").arg(score) +
           (rank ? u'\n' + tr("Number %1 in the high scores!").arg(*rank) : QString());
}

void PlayWidget::askAfterWin()
{
    const auto restart = [this] { m_flow.trigger(Trigger::Start); };
    const Prompt::Option leave{"leave", m_test ? tr("Back to the editor") : tr("Menu"),
                               [this] { leaveRound(); }};
    const GameState& state = game()->state();
    const QString time =
        tr("Time: %1").arg(clockText((state.step - state.firstLaunch.value_or(state.step)) * stepSeconds)) +
        u'\n';
    if (hasNextLevel()) {
        goToNextLevel(state.scoreboard.score());
        m_prompt->ask(tr("Level cleared"), time + tr("Score: %L1").arg(state.scoreboard.score()),
                      {{"next", tr("Next level"), restart}, leave});
    } else if (m_test) {
        m_prompt->ask(tr("Level cleared"), time + closeCampaign(),
                      {leave, {"restart", tr("Play again"), restart}});
    } else {
        m_records.setProgress(m_packs[m_pack].key, std::nullopt);
        m_prompt->ask(tr("Pack complete"), time + closeCampaign(), {leave});
    }
}

void PlayWidget::askAfterLoss()
{
    const QString detail = closeCampaign();
    // Trying again keeps the level but not the score.
    m_progress = {m_progress.level, m_progress.difficulty};
    if (!m_test && m_progress.level > 0)
        m_records.setProgress(m_packs[m_pack].key, m_progress);
    m_prompt->ask(game()->outcome() == Outcome::OutOfTime ? tr("Time is up") : tr("Game over"), detail,
                  {{"restart", tr("Try again"), [this] { m_flow.trigger(Trigger::Start); }},
                   {"leave", m_test ? tr("Back to the editor") : tr("Menu"), [this] { leaveRound(); }}});
}

void PlayWidget::updateAdvice()
{
    QString& advice = m_roundView->hud().advice;
    const Game* round = game();
    if (!round || m_flow.state() != Flow::State::Playing)
        advice.clear();
    else if (m_roundView->isStuck())
        advice = m_test ? tr("No progress? Press P to restart the level.")
                        : tr("No progress? Press P to restart or skip the level.");
    else if (!round->state().held.empty())
        advice = tr("Space or click: launch    P: pause") +
                 (m_host == Host::Editor ? "    " + tr("F5: back to the editor") : QString());
    else
        advice = round->progress() > 0.85 ? tr("Hold F to fast-forward") : QString();
}

void PlayWidget::applyPreferences()
{
    m_roundView->speaker().setVolume(m_preferences.muted ? 0 : m_preferences.volume);
    m_roundView->setReducedMotion(m_preferences.reducedMotion);
}

void PlayWidget::openPack()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Open a pack"));
    if (path.isEmpty())
        return;
    try {
        m_packs.push_back(PlayablePack::load(path));
        m_menu->refresh(m_packs.size() - 1, 0);
        m_menu->takeFocus();
    } catch (const FileError& error) {
        m_menu->showTrouble(error.message());
    }
}

void PlayWidget::keyPressEvent(QKeyEvent* event)
{
    const Flow::State state = m_flow.state();
    const bool escape = event->key() == Qt::Key_Escape;
    if (event->isAutoRepeat()) {
        event->ignore();
    } else if (event->keyCombination() == (Qt::CTRL | Qt::Key_Q)) {
        window()->close();
    } else if (event->key() == Qt::Key_F11) {
        window()->setWindowState(window()->windowState() ^ Qt::WindowFullScreen);
    } else if (event->key() == Qt::Key_M && state != Flow::State::Menu) {
        m_preferences.muted = !m_preferences.muted;
        emit m_menu->preferencesChanged();
    } else if ((escape || event->key() == Qt::Key_P) &&
               (state == Flow::State::Playing || state == Flow::State::Paused)) {
        m_flow.trigger(state == Flow::State::Playing ? Trigger::Pause : Trigger::Resume);
    } else if (escape && state != Flow::State::Menu) {
        leaveRound();
    } else if (escape && m_host == Host::Editor) {
        emit leaveRequested();
    } else {
        QStackedWidget::keyPressEvent(event);
    }
}

} // namespace bw
