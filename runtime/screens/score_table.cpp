#include "screens/score_table.h"

#include "wording/labels.h"

#include <QLocale>

namespace bw {
namespace {

struct ScoreTable {
    Q_DECLARE_TR_FUNCTIONS(ScoreTable)
};

} // namespace

QString scoreTable(const std::vector<HighScore>& scores, std::optional<int> marked)
{
    const auto row = [](const char* color, const QStringList& cells) {
        constexpr std::array sides{"right", "left", "right", "right", "left"};
        QString html = QStringLiteral("<tr style='color:%1'>").arg(color);
        for (qsizetype i = 0; i < cells.size(); ++i)
            html += QStringLiteral("<td align='%1' style='white-space:nowrap'>&nbsp;%2&nbsp;</td>")
                        .arg(sides.at(i), cells[i].toHtmlEscaped());
        return html + "</tr>";
    };
    QString rows = row("#8f9bd0", {"#", ScoreTable::tr("Name"), ScoreTable::tr("Score"),
                                   ScoreTable::tr("Level"), ScoreTable::tr("Difficulty")});
    int rank = 0;
    for (const HighScore& score : scores) {
        ++rank;
        rows += row(rank == marked ? "#ffd866" : "#eef1fc",
                    {QString::number(rank),
                     score.name.isEmpty() ? QStringLiteral("–") : score.name.left(longestPlayerName),
                     QLocale().toString(qint64{score.score}),
                     score.completed ? ScoreTable::tr("All") : QString::number(score.level + 1),
                     nameOf(score.difficulty)});
    }
    return scores.empty() ? QString()
                          : "<table align='center' cellspacing='0' cellpadding='1'>" + rows + "</table>";
}

} // namespace bw
