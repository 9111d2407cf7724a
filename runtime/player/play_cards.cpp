#include "campaign/bests.h"
#include "formats/file_error.h"
#include "formats/replay_file.h"
#include "player/play_widget.h"
#include "player/round_view.h"
#include "screens/guide.h"
#include "screens/score_table.h"
#include "screens/title_page.h"
#include "wording/labels.h"
#include "wording/pack_text.h"

#include <QFileDialog>

namespace bw {

using Cause = PlayStateMachine::Cause;

CardOverlay::Option PlayWidget::restartOption(const QString& text)
{
    return {"restart", text, [this] { m_stateMachine.trigger(Cause::Start); }};
}

CardOverlay::Option PlayWidget::leaveOption()
{
    return {"leave", m_test ? tr("Back to the editor") : tr("Menu"), [this] { leaveRound(); }};
}

CardOverlay::Option PlayWidget::replaceSaveOption(Campaign& campaign, Cause goOn)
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

CardOverlay::Card PlayWidget::pauseCard()
{
    CardOverlay::Card card{tr("Paused"),
                           m_roundView->round()->isStuck() ? tr("Nothing has broken for a while.")
                                                           : tr("M: mute    F11: full screen"),
                           {{"resume", tr("Resume"), [this] { m_stateMachine.trigger(Cause::Resume); }},
                            {"restart", tr("&Restart the level"), [this] {
                                 endAttemptAs(AttemptEnd::Restarted);
                                 m_stateMachine.trigger(Cause::Start);
                             }}}};
    if (m_campaign && m_campaign->otherSavedGame() && m_campaign->progress().level > 0) {
        card.detail += u'\n' + tr("This run is not saved, since another game is.");
        card.options.push_back(replaceSaveOption(*m_campaign, Cause::Resume));
    }
    if (mayMoveOn()) {
        card.options.push_back({"moveOn", tr("Move &on"), [this] { m_stateMachine.trigger(Cause::Win); }});
    } else if (m_campaign) {
        const QString text =
            m_campaign->isAtLastLevel() ? tr("&Skip it and finish the pack") : tr("&Skip the level");
        card.options.push_back({"skip", text, [this] { skipLevel(); }});
    }
    if (m_keptRound)
        card.options.push_back(
            {"feedback", tr("&Note, rating and report"), [this] { m_stateMachine.trigger(Cause::Comment); }});
    card.options.push_back({"options", tr("Options"), [this] { m_stateMachine.trigger(Cause::Configure); }});
    card.options.push_back(
        {"guide", tr("&What things do"), [this] { showGuide(this); }, CardOverlay::After::Stay});
    card.options.push_back(leaveOption());
    return card;
}

std::optional<CardOverlay::Earnings> PlayWidget::earnings() const
{
    if (game()->outcome() != Outcome::Cleared)
        return std::nullopt;
    return CardOverlay::Earnings{ratingOf(*game()), game()->state().scoreboard.score()};
}

CardOverlay::Card PlayWidget::testRunCard()
{
    if (game()->outcome() == Outcome::Cleared)
        return {.heading = tr("Level cleared"),
                .detail = {},
                .options = {leaveOption(), restartOption(tr("Play again"))},
                .earnings = earnings()};
    return {game()->outcome() == Outcome::OutOfTime ? tr("Time is up") : tr("Game over"),
            tr("Score: %L1").arg(game()->state().scoreboard.score()),
            {restartOption(tr("Try again")), leaveOption()}};
}

CardOverlay::Card PlayWidget::campaignCard(const Campaign::Result& result)
{
    switch (result.type) {
    case RoundEnd::NextLevel:
        return levelPassedCard();
    case RoundEnd::LifeLost:
        return {tr("Time is up"), tr("That cost a life."), {restartOption(tr("Try again")), leaveOption()}};
    case RoundEnd::GameOver:
        return endOfRunCard(tr("Game over"), result);
    case RoundEnd::PackComplete:
    case RoundEnd::PackEnded:
        break;
    }
    return game()->outcome() == Outcome::Cleared ? lastLevelCard()
                                                 : endOfRunCard(tr("End of the pack"), result);
}

CardOverlay::Card PlayWidget::levelPassedCard()
{
    CardOverlay::Card card{game()->outcome() == Outcome::Cleared ? tr("Level cleared") : tr("Level passed"),
                           {},
                           {restartOption(tr("Next level"))}};
    const std::size_t next = m_campaign->progress().level;
    const std::shared_ptr<const Level>& level = m_packs[m_pack].levels[next];
    card.earnings = earnings();
    card.next = {numberedTitleForPlayer(level->settings, next), level};
    if (!card.earnings)
        card.detail = tr("Stars and bonuses are for clearing a level.");
    if (const auto other = m_campaign->otherSavedGame()) {
        card.detail = (card.detail + u'\n' + tr("Your saved game at level %1 is kept.").arg(other->level + 1))
                          .trimmed();
        card.options.push_back(replaceSaveOption(*m_campaign, Cause::Start));
    }
    card.options.push_back(leaveOption());
    offerReplay(card);
    return card;
}

CardOverlay::Card PlayWidget::lastLevelCard()
{
    CardOverlay::Card card{tr("Level cleared"),
                           {},
                           {{"finish", tr("Continue"), [this] { m_stateMachine.trigger(Cause::Finish); }}}};
    card.earnings = earnings();
    card.next = {tr("That was the last level."), game()->state().board.level()};
    offerReplay(card);
    return card;
}

CardOverlay::Card PlayWidget::endingCard()
{
    const PlayablePack& pack = m_packs[m_pack];
    const bool isComplete = m_result.type == RoundEnd::PackComplete;
    CardOverlay::Card card = endOfRunCard(isComplete ? tr("Pack complete") : tr("End of the pack"), m_result);
    const std::vector<int> stars = starsOf(pack, m_records.of(pack.key).clears);
    card.backdrop = TitlePage::backdropOf(pack, 0);
    card.stars = starsInAll(stars);
    // The designer's last words are for those who have come all the way, in this run or in several.
    card.story = isComplete || std::ranges::count(stars, 0) == 0 ? endingForPlayer(pack.header) : QString();
    if (card.story.isEmpty())
        card.story = tr("Thank you for playing.");
    QStringList designers;
    for (const auto& level : pack.levels)
        designers.append(toQString(level->settings.author).simplified());
    const QString author = toQString(pack.header.author).simplified();
    designers.removeDuplicates();
    designers.removeAll(QString());
    QStringList credits{pack.title};
    if (!author.isEmpty())
        credits.append(tr("by %1").arg(author));
    if (!designers.isEmpty() && designers != QStringList{author})
        credits.append(tr("Levels by %1").arg(QLocale().createSeparatedList(designers)));
    card.credits = credits.join(u'\n') + "\n\n" + tr("Made with Brickwright");
    return card;
}

CardOverlay::Card PlayWidget::endOfRunCard(const QString& heading, const Campaign::Result& result)
{
    CardOverlay::Card card{heading, tr("Score: %L1").arg(result.score), {}, tableOfBestScores()};
    if (result.type == RoundEnd::PackEnded)
        card.detail +=
            u'\n' + tr("This run left out %Ln level(s).", nullptr, static_cast<int>(result.skipped));
    if (result.rank)
        card.detail += u'\n' + tr("Number %1 in the high scores!").arg(*result.rank);
    card.asksForName = m_host == Host::Standalone && m_records.awaitsName();
    if (result.type == RoundEnd::GameOver) {
        card.options.push_back(restartOption(tr("Try again")));
    } else if (m_pack + 1 < m_packs.size()) {
        const QString title =
            fontMetrics().elidedText(m_packs[m_pack + 1].title, Qt::ElideRight, 200).replace(u'&', "&&");
        card.options.push_back({"nextPack", tr("Next pack: %1").arg(title), [this] { startNextPack(); }});
    }
    card.options.push_back(leaveOption());
    offerReplay(card);
    offerReport(card);
    return card;
}

QString PlayWidget::tableOfBestScores() const
{
    constexpr int ranksShown = 5;
    std::vector<HighScore> best = m_records.of(m_packs[m_pack].key).scores;
    best.resize(std::min<std::size_t>(best.size(), std::max(ranksShown, m_result.rank.value_or(0))));
    return scoreTable(best, m_result.rank);
}

} // namespace bw
