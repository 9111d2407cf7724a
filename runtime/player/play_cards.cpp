#include "formats/file_error.h"
#include "formats/replay_file.h"
#include "player/play_widget.h"
#include "player/round_view.h"
#include "screens/guide.h"
#include "screens/score_table.h"
#include "wording/labels.h"

#include <QFileDialog>

namespace bw {

using Trigger = PlayStateMachine::Trigger;

CardOverlay::Option PlayWidget::restartOption(const QString& text)
{
    return {"restart", text, [this] { m_stateMachine.trigger(Trigger::Start); }};
}

CardOverlay::Option PlayWidget::leaveOption()
{
    return {"leave", m_test ? tr("Back to the editor") : tr("Menu"), [this] { leaveRound(); }};
}

CardOverlay::Option PlayWidget::replaceSaveOption(Campaign& campaign, Trigger goOn)
{
    return {"replaceSave", tr("Save this game instead, and go on"), [this, &campaign, goOn] {
                campaign.replaceSavedGame();
                m_stateMachine.trigger(goOn);
            }};
}

void PlayWidget::offerReplay(CardOverlay::Card& card)
{
    const auto save = [this] {
        QFileDialog dialog(this, tr("Save the replay"), {}, tr("Replays") + " (*.replay)");
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix("replay");
        dialog.selectFile(QStringLiteral("level-%1.replay").arg(m_level + 1));
        try {
            if (dialog.exec() != QDialog::Accepted)
                return;
            saveReplay(dialog.selectedFiles().front(), replayOf(*game()));
            m_cards->setDetail(tr("Saved %1").arg(QFileInfo(dialog.selectedFiles().front()).fileName()));
        } catch (const FileError& error) {
            m_cards->setDetail(error.message());
        }
    };
    if (m_host == Host::Standalone) // The editor has a viewer for the last run.
        card.options.push_back({"saveReplay", tr("Save the replay…"), save, CardOverlay::After::Stay});
}

void PlayWidget::askWhilePaused()
{
    CardOverlay::Card card{tr("Paused"),
                           m_roundView->isStuck() ? tr("Nothing has broken for a while.")
                                                  : tr("F: fast-forward    M: mute    F11: full screen"),
                           {{"resume", tr("Resume"), [this] { m_stateMachine.trigger(Trigger::Resume); }},
                            restartOption(tr("&Restart the level"))}};
    if (m_campaign) {
        Campaign& campaign = *m_campaign;
        campaign.interrupt(game()->state().scoreboard.lives(), game()->state().scoreboard.score());
        const auto skip = [this, &campaign] {
            if (campaign.isAtLastLevel())
                return m_stateMachine.trigger(Trigger::Lose);
            campaign.goToNextLevel(game()->state().scoreboard, Campaign::Leaving::Skipped);
            m_stateMachine.trigger(Trigger::Start);
        };
        if (campaign.otherSavedGame() && campaign.progress().level > 0) {
            card.detail += u'\n' + tr("This run is not saved, since another game is.");
            card.options.push_back(replaceSaveOption(campaign, Trigger::Resume));
        }
        if (mayMoveOn())
            card.options.push_back(
                {"moveOn", tr("Move &on"), [this] { m_stateMachine.trigger(Trigger::Win); }});
        else
            card.options.push_back(
                {"skip",
                 campaign.isAtLastLevel() ? tr("&Skip it and finish the pack") : tr("&Skip the level"),
                 skip});
    }
    card.options.push_back(
        {"guide", tr("&What things do"), [this] { showGuide(this); }, CardOverlay::After::Stay});
    card.options.push_back(leaveOption());
    m_cards->ask(card);
}

void PlayWidget::askAfterWin()
{
    const GameState& state = game()->state();
    const bool cleared = state.outcome == Outcome::Cleared; // Otherwise the player has moved on.
    CardOverlay::Card card{cleared ? tr("Level cleared") : tr("Level passed"),
                           tr("Time: %1").arg(clockText(state.stepsInPlay() * stepSeconds)) + u'\n' +
                               tr("Score: %L1").arg(state.scoreboard.score()),
                           {leaveOption(), restartOption(tr("Play again"))}};
    if (m_campaign) {
        Campaign& campaign = *m_campaign;
        if (cleared)
            campaign.noteCleared(*game());
        if (campaign.isAtLastLevel())
            return askAtTheEnd(campaign, Campaign::End::Passed);
        campaign.goToNextLevel(state.scoreboard, Campaign::Leaving::Passed);
        card.options = {restartOption(tr("Next level")), leaveOption()};
        if (const auto other = campaign.otherSavedGame()) {
            card.detail += u'\n' + tr("Your saved game at level %1 is kept.").arg(other->level + 1);
            card.options.insert(card.options.begin() + 1, replaceSaveOption(campaign, Trigger::Start));
        }
        offerReplay(card);
    }
    showResult(card);
}

void PlayWidget::askAfterLoss()
{
    const Scoreboard& scores = game()->state().scoreboard;
    const bool late = game()->outcome() == Outcome::OutOfTime;
    const QString heading = late ? tr("Time is up") : tr("Game over");
    const std::vector options{restartOption(tr("Try again")), leaveOption()};
    if (!m_campaign) {
        m_cards->askAfterAMoment({heading, tr("Score: %L1").arg(scores.score()), options});
    } else if (game()->outcome() == Outcome::Playing) {
        askAtTheEnd(*m_campaign, Campaign::End::Skipped);
    } else if (late && scores.lives() > 1) {
        m_campaign->interrupt(scores.lives() - 1, scores.score());
        m_cards->askAfterAMoment({heading, tr("That cost a life."), options});
    } else {
        askAtTheEnd(*m_campaign, Campaign::End::Lost);
    }
}

QString PlayWidget::tableOfBestScores() const
{
    constexpr int ranksShown = 5;
    std::vector<HighScore> best = m_records.of(m_packs[m_pack].key).scores;
    best.resize(std::min<std::size_t>(best.size(), std::max(ranksShown, m_rank.value_or(0))));
    return scoreTable(best, m_rank);
}

void PlayWidget::askAtTheEnd(Campaign& campaign, Campaign::End end)
{
    const std::int64_t score = game()->state().scoreboard.score();
    CardOverlay::Card card{tr("Game over"), tr("Score: %L1").arg(score), {leaveOption()}};
    if (campaign.completesPack(end)) {
        card.heading = tr("Pack complete");
    } else if (end != Campaign::End::Lost) {
        const int skipped =
            static_cast<int>(campaign.progress().skipped) + (end == Campaign::End::Skipped ? 1 : 0);
        card.heading = tr("End of the pack");
        card.detail += u'\n' + tr("This run left out %Ln level(s).", nullptr, skipped);
    }
    m_rank = campaign.finish(end, score);
    if (m_rank)
        card.detail += u'\n' + tr("Number %1 in the high scores!").arg(*m_rank);
    card.table = tableOfBestScores();
    card.asksForName = m_host == Host::Standalone && m_records.awaitsName();
    if (end == Campaign::End::Lost)
        card.options.insert(card.options.begin(), restartOption(tr("Try again")));
    else if (m_pack + 1 < m_packs.size())
        card.options.insert(card.options.begin(),
                            {"nextPack",
                             tr("Next pack: %1")
                                 .arg(fontMetrics()
                                          .elidedText(m_packs[m_pack + 1].title, Qt::ElideRight, 200)
                                          .replace(u'&', "&&")),
                             [this] {
                                 const PlayablePack& next = m_packs[m_pack + 1];
                                 const auto saved = m_records.of(next.key).resumable(next.levels.size());
                                 start(m_pack + 1, saved.value_or(Progress{0, m_preferences.difficulty}));
                             }});
    offerReplay(card);
    showResult(card);
}

/// A player who skipped or moved on has asked for the card, and need not wait for it.
void PlayWidget::showResult(const CardOverlay::Card& card)
{
    if (game()->outcome() == Outcome::Playing)
        m_cards->ask(card);
    else
        m_cards->askAfterAMoment(card);
}

} // namespace bw
