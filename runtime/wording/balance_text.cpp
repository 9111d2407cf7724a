#include "wording/balance_text.h"

#include "wording/game_words.h"
#include "wording/labels.h"
#include "wording/messages.h"

#include <QCoreApplication>
#include <QLocale>

namespace bw {
namespace {

struct BalanceText {
    Q_DECLARE_TR_FUNCTIONS(BalanceText)
};

} // namespace

QStringList describeChanges(const Fit& fit)
{
    QStringList changes;
    const auto add = [&](double Tuning::*value, const QString& text) {
        if (fit.before.*value != fit.after.*value)
            changes.append(text.arg(fit.before.*value).arg(fit.after.*value));
    };
    add(&Tuning::ballSpeed, BalanceText::tr("ball speed %L1 → %L2"));
    add(&Tuning::paddleWidth, BalanceText::tr("paddle %L1 → %L2"));
    add(&Tuning::dropPercent, BalanceText::tr("drops %L1% → %L2%"));
    return changes;
}

QString describeShortfall(const Fit& fit)
{
    switch (fit.verdict) {
    case Fit::Verdict::Reached:
        break;
    case Fit::Verdict::StaysEasier:
        return BalanceText::tr("It cannot get harder than %1 within the limits.")
            .arg(difficultyText(fit.difficulty));
    case Fit::Verdict::StaysHarder:
        return BalanceText::tr("It cannot get easier than %1 within the limits.")
            .arg(difficultyText(fit.difficulty));
    case Fit::Verdict::CannotBeWon:
        return BalanceText::tr("It cannot be won, so it is left as it is.");
    }
    return {};
}

std::vector<std::pair<QString, QString>> describe(const TesterResult& result)
{
    const QLocale locale;
    std::vector<std::pair<QString, QString>> figures{
        {BalanceText::tr("Attempts"), locale.toString(result.attempts)}};
    const auto addCount = [&](const QString& name, int count) {
        if (count > 0)
            figures.emplace_back(name, locale.toString(count));
    };
    addCount(BalanceText::tr("Testers"), result.testers);
    addCount(BalanceText::tr("Won"), result.count(AttemptEnd::Won));
    addCount(BalanceText::tr("Lost"), result.count(AttemptEnd::Lost));
    addCount(BalanceText::tr("Skipped"), result.count(AttemptEnd::Skipped));
    addCount(BalanceText::tr("Restarted"), result.count(AttemptEnd::Restarted));
    addCount(BalanceText::tr("Left"), result.count(AttemptEnd::Left));
    addCount(BalanceText::tr("Moved on"), result.count(AttemptEnd::MovedOn));
    addCount(BalanceText::tr("Still paused"), result.count(AttemptEnd::Paused));
    for (const Difficulty mode : {Difficulty::Easy, Difficulty::Hard})
        addCount(BalanceText::tr("Played on %1").arg(nameOf(mode)),
                 result.attemptsOn[static_cast<std::size_t>(mode)]);
    if (result.medianSeconds)
        figures.emplace_back(BalanceText::tr("Median time"), clockText(*result.medianSeconds));
    if (result.rating)
        figures.emplace_back(BalanceText::tr("Rating"),
                             BalanceText::tr("%L1 of 5").arg(*result.rating, 0, 'f', 1));
    addCount(BalanceText::tr("Attempts on older drafts"), result.olderAttempts);
    return figures;
}

QString captionOf(const TesterResult::PinnedNote& pinned)
{
    const QString name = toQString(pinned.attempt->tester).simplified();
    const QString caption = BalanceText::tr("%1 at %2")
                                .arg(name.isEmpty() ? BalanceText::tr("A tester") : name,
                                     clockText(pinned.note.step * stepSeconds));
    return pinned.isOnOlderDraft ? BalanceText::tr("%1, on an older draft").arg(caption) : caption;
}

QString describe(const TesterGames::Intake& intake, int strayAttempts)
{
    QStringList sentences{BalanceText::tr("%Ln attempt(s) verified.", nullptr, intake.added)};
    if (intake.duplicates > 0)
        sentences.append(BalanceText::tr("%Ln duplicate(s) counted once.", nullptr, intake.duplicates));
    if (strayAttempts > 0)
        sentences.append(BalanceText::tr("%Ln attempt(s) on levels that this pack does not have.", nullptr,
                                         strayAttempts));
    return sentences.join(u' ');
}

QString describe(const Report& report)
{
    ReportContents contents;
    for (const Attempt& attempt : report.attempts)
        contents.add(report.drafts[attempt.draft].place, attempt.feedback.notes.size(),
                     attempt.feedback.rating.has_value());
    return toQString(describeReport(contents, report.tester));
}

} // namespace bw
