#include "screens/score_table.h"

#include "wording/labels.h"

#include <QLocale>

namespace bw {

QString scoreTable(const std::vector<HighScore>& scores, std::optional<int> marked)
{
    QString rows;
    int rank = 0;
    for (const HighScore& score : scores) {
        const QString reached =
            score.completed ? QCoreApplication::translate("ScoreTable", "Finished")
                            : QCoreApplication::translate("ScoreTable", "Level %1").arg(score.level + 1);
        rows +=
            QStringLiteral("<tr valign='middle' style='color:%1'>"
                           "<td align='right' style='white-space:nowrap'><b>%2</b></td>"
                           "<td><nobr>%3</nobr></td>"
                           "<td><small><nobr>%4 ·</nobr> <nobr>%5</nobr></small></td></tr>")
                .arg(QLatin1String(++rank == marked ? "#ffd866" : "#e4e9f8"),
                     QLocale().toString(qint64{score.score}),
                     score.name.left(longestPlayerName).toHtmlEscaped(), nameOf(score.difficulty), reached);
    }
    return rows.isEmpty() ? QString()
                          : "<table align='center' cellspacing='0' cellpadding='2'>" + rows + "</table>";
}

} // namespace bw
