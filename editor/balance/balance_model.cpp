#include "balance/balance_model.h"

#include "analysis/difficulty.h"
#include "balance/balance_colors.h"
#include "wording/balance_text.h"
#include "wording/labels.h"
#include "wording/messages.h"

#include <QFontMetrics>
#include <QGuiApplication>
#include <QPalette>

namespace bw {
namespace {

bool isText(int column)
{
    return column == BalanceModel::Title || column >= BalanceModel::Proposal;
}

Qt::Alignment alignmentOf(int column)
{
    return (isText(column) ? Qt::AlignLeft : Qt::AlignHCenter) | Qt::AlignVCenter;
}

} // namespace

void BalanceModel::setRows(std::vector<BalanceRow> rows)
{
    if (rows.size() != m_rows.size()) {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
        return;
    }
    m_rows = std::move(rows);
    emit dataChanged(index(0, 0), index(rowCount({}) - 1, ColumnCount - 1));
}

int BalanceModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int BalanceModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant BalanceModel::data(const QModelIndex& item, int role) const
{
    const auto column = static_cast<Column>(item.column());
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(column).toInt();
    if (role == Qt::SizeHintRole && column == Number) // This gives the rows some air.
        return QSize(0, QFontMetrics(QGuiApplication::font()).height() * 3 / 2);
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::ForegroundRole && role != sortRole)
        return {};
    const Cell cell = cellAt(item.row(), column);
    switch (role) {
    case Qt::ToolTipRole: // A level's name must not be taken for markup.
        return cell.toolTip.isEmpty()
                   ? QString()
                   : "<p style='white-space: pre'>" + cell.toolTip.toHtmlEscaped() + "</p>";
    case Qt::ForegroundRole:
        return cell.color ? QVariant(*cell.color) : QVariant();
    case sortRole:
        return isText(column) ? QVariant(cell.text) : QVariant(cell.value.value_or(-1));
    default:
        return cell.text;
    }
}

QVariant BalanceModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const std::array<std::pair<QString, QString>, ColumnCount> headers{{
        {QStringLiteral("#"), tr("The level's place in the pack")},
        {tr("Level"), {}},
        {tr("Difficulty"), tr("From 0 to 10: the skill that a bot needs to clear the level half the time")},
        {tr("Length"), tr("The bot's median time for a clear")},
        {tr("Cleared"), tr("How often the bot cleared the level, starting with the level's own lives")},
        {tr("Last bricks"), tr("The bot's median time on the last %1 bricks").arg(tailBricks)},
        {tr("Reached"), tr("How many of the bot's runs through the pack got this far without a game over")},
        {tr("Attempts"), tr("Testers' attempts on the level as it is now, and on older drafts")},
        {tr("Cleared"), tr("How many of the testers' finished attempts cleared the level or moved on")},
        {tr("Time"), tr("The testers' median time for a clear")},
        {tr("Gave up"), tr("How many attempts ended with a skip, or with leaving the game")},
        {tr("Rating"), tr("The mean of the testers' ratings, from 1 to 5")},
        {tr("Target", "of difficulty"), tr("The difficulty that the curve asks for")},
        {tr("Proposal"), {}},
        {tr("Remarks"), tr("A spike is much harder than its neighbours, and a dip much easier. A dull tail "
                           "is a long hunt for the last bricks.")},
    }};
    if (orientation != Qt::Horizontal || section < 0 || section >= ColumnCount)
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return headers.at(section).first;
    case Qt::ToolTipRole:
        return headers.at(section).second;
    case Qt::ForegroundRole:
        return section >= Attempts && section <= Stars ? QVariant(balance_colors::people) : QVariant();
    case Qt::TextAlignmentRole:
        return alignmentOf(section).toInt();
    default:
        return {};
    }
}

BalanceModel::Cell BalanceModel::cellAt(int row, Column column) const
{
    const BalanceRow& own = m_rows.at(row);
    switch (column) {
    case Number:
        return {QString::number(row + 1), row};
    case Title:
        return {own.title, {}, own.title};
    case Rated:
    case Length:
    case Cleared:
    case Tail:
        return botCell(own, column);
    case Reached:
        if (!own.reached)
            return {};
        return {percentText(*own.reached), own.reached,
                own.livesBrought ? tr("They brought %L1 lives on average.").arg(*own.livesBrought, 0, 'f', 1)
                                 : QString()};
    case Attempts:
    case PeopleCleared:
    case PeopleTime:
    case GiveUps:
    case Stars:
        return peopleCell(own, column);
    case Target:
        return {difficultyText(own.target), own.target, {}, balance_colors::target};
    case Proposal:
        return proposalCell(own, row);
    case Remarks:
    case ColumnCount:
        break;
    }
    return remarksCell(own);
}

BalanceModel::Cell BalanceModel::botCell(const BalanceRow& row, Column column)
{
    const auto cellOf = [column](const BalanceRow::Bots& bots) -> Cell {
        const Statistics& stats = bots.statistics;
        if (column == Rated)
            return {difficultyText(bots.difficulty), bots.difficulty};
        if (column == Cleared)
            return {percentText(stats.clearRate), stats.clearRate};
        const std::optional<double> seconds =
            column == Length ? stats.medianSeconds : stats.medianTailSeconds;
        return {seconds ? clockText(*seconds) : QStringLiteral("–"), seconds};
    };
    if (!row.bots)
        return {};
    Cell cell = cellOf(*row.bots);
    if (const QString before = row.before ? cellOf(*row.before).text : cell.text; before != cell.text) {
        cell.toolTip = tr("%1 before the last edit, and %2 now").arg(before, cell.text);
        cell.text = before + " → " + cell.text;
    }
    if (row.isStale) {
        cell.toolTip = tr("Out of date: the level has been edited since.");
        cell.color = QGuiApplication::palette().color(QPalette::PlaceholderText);
    }
    return cell;
}

BalanceModel::Cell BalanceModel::peopleCell(const BalanceRow& row, Column column)
{
    if (!row.people)
        return {};
    const BalanceRow::People& people = *row.people;
    const QLocale locale;
    Cell cell{QStringLiteral("–"), {}, people.details};
    const auto set = [&](const QString& text, double value) {
        cell.text = text;
        cell.value = value;
    };
    if (column == Attempts && people.olderAttempts > 0)
        set(tr("%L1 + %L2 old").arg(people.attempts).arg(people.olderAttempts), people.attempts);
    else if (column == Attempts)
        set(locale.toString(people.attempts), people.attempts);
    else if (const auto rate = row.peopleClearRate(); column == PeopleCleared && rate)
        set(percentText(*rate), *rate);
    else if (column == PeopleTime && people.medianSeconds)
        set(clockText(*people.medianSeconds), *people.medianSeconds);
    else if (column == GiveUps && people.attempts > 0)
        set(locale.toString(people.giveUps), people.giveUps);
    else if (column == Stars && people.rating)
        set(locale.toString(*people.rating, 'f', 1) + " ★", *people.rating);
    return cell;
}

BalanceModel::Cell BalanceModel::proposalCell(const BalanceRow& row, std::size_t place)
{
    if (row.proposedPlace == place)
        return {tr("Stays where it is")};
    if (row.proposedPlace)
        return {tr("Becomes level %1").arg(*row.proposedPlace + 1), {}, {}, balance_colors::proposal};
    if (!row.fit)
        return {};
    const QStringList changes = describeChanges(*row.fit);
    const QString shortfall = describeShortfall(*row.fit);
    const QString text =
        changes.isEmpty() ? tr("No change") : difficultyText(row.fit->difficulty) + ": " + changes.join(", ");
    if (shortfall.isEmpty())
        return {text, {}, text, changes.isEmpty() ? std::nullopt : std::optional(balance_colors::proposal)};
    const QString whole = changes.isEmpty() ? shortfall : shortfall + " (" + changes.join(", ") + ')';
    return {"⚠ " + whole, {}, whole, balance_colors::warning};
}

BalanceModel::Cell BalanceModel::remarksCell(const BalanceRow& row)
{
    QStringList remarks;
    if (row.bots && row.bots->difficulty == impossible)
        remarks.append(tr("Cannot be won"));
    if (row.remark == CurveRemark::Spike)
        remarks.append(tr("Spike"));
    if (row.remark == CurveRemark::Dip)
        remarks.append(tr("Dip"));
    if (row.hasDullTail())
        remarks.append(tr("Dull tail"));
    if (row.isWall())
        remarks.append(tr("%1 of runs end here").arg(percentText(row.ended)));
    if (row.bots && 4 * row.bots->statistics.timedOut > row.bots->statistics.games)
        remarks.append(tr("Often out of time"));
    const bool warns = !remarks.isEmpty();
    if (row.people && row.people->notes > 0)
        remarks.append(tr("%Ln note(s)", nullptr, static_cast<int>(row.people->notes)));
    if (row.people && row.people->attemptsOffNormal > 0)
        remarks.append(tr("%L1 not on Normal").arg(row.people->attemptsOffNormal));
    return {remarks.join(" · "),
            {},
            remarks.join(u'\n'),
            warns ? std::optional(balance_colors::warning) : std::nullopt};
}

} // namespace bw
