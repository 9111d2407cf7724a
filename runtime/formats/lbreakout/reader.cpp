#include "formats/file_error.h"
#include "formats/lbreakout/cells.h"
#include "formats/lbreakout/lbreakout.h"
#include "formats/reading.h"
#include "formats/translation_contexts.h"
#include "level/limits.h"

#include <QStringDecoder>

namespace bw {
namespace {

using namespace lbreakout;

class SetReader {
    Q_DECLARE_TR_FUNCTIONS(LBreakout)

public:
    SetReader(QByteArrayView bytes, QStringList& notes) : m_rest(withoutByteOrderMark(bytes)), m_notes(notes)
    {
    }

    Pack read()
    {
        Pack pack;
        skipBlankLines();
        if (startsWith(m_rest, "Version:")) {
            if (const QString revision = QString::fromUtf8(nextLine().sliced(8)).trimmed();
                !revision.isEmpty() && revision != QLatin1String(usualRevision))
                pack.header.properties.push_back({revisionProperty, revision.toStdString()});
        }
        std::vector<Level>& levels = pack.levels;
        for (skipBlankLines(); levels.empty() || !m_rest.isEmpty(); skipBlankLines()) {
            if (levels.size() == limits::levels)
                fail(tr("There are more than the limit of %L1 levels.").arg(limits::levels));
            m_level = levels.size() + 1;
            levels.push_back(readLevel());
        }
        return pack;
    }

private:
    using Grid = std::array<QByteArrayView, rows>;

    static bool startsWith(QByteArrayView line, QByteArrayView keyword)
    {
        return line.size() >= keyword.size() &&
               line.first(keyword.size()).compare(keyword, Qt::CaseInsensitive) == 0;
    }

    QString place(qint64 line) const { return tr("line %1 (level %2)").arg(line).arg(m_level); }
    [[noreturn]] void fail(const QString& cause) const
    {
        throw FileError(place(std::max<qint64>(m_line, 1)), cause);
    }

    void note(qint64 line, const QString& text)
    {
        noteOnce(m_notes, place(line) + QLatin1String(": ") + text);
    }

    QByteArrayView nextLine()
    {
        if (m_rest.isEmpty())
            fail(tr("The file ends in the middle of a level."));
        const auto* const end =
            std::find_if(m_rest.begin(), m_rest.end(), [](char c) { return c == '\n' || c == '\r'; });
        const QByteArrayView line(m_rest.begin(), end);
        m_rest = m_rest.sliced(line.size());
        m_rest = m_rest.sliced(m_rest.startsWith("\r\n") ? 2 : std::min<qsizetype>(1, m_rest.size()));
        ++m_line;
        return line;
    }

    void skipBlankLines()
    {
        while (!m_rest.isEmpty()) {
            const QByteArrayView before = m_rest;
            if (!nextLine().trimmed().isEmpty()) {
                m_rest = before;
                --m_line;
                return;
            }
        }
    }

    void expect(const char* keyword)
    {
        skipBlankLines();
        const QByteArrayView line = nextLine().trimmed();
        if (!startsWith(line, keyword))
            fail(tr("Expected %1 but found %2.")
                     .arg(quote(keyword),
                          quote(QString::fromUtf8(line.first(std::min<qsizetype>(line.size(), 256))))));
    }

    std::string readName()
    {
        QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
        const QString name = QString(decoder(nextLine())).trimmed();
        if (decoder.hasError())
            note(m_line,
                 QCoreApplication::translate("LBreakout", "A byte that is not UTF-8 was replaced in %1.")
                     .arg(quote(name)));
        return name.toStdString();
    }

    Grid readGrid(const char* keyword)
    {
        expect(keyword);
        Grid grid;
        for (QByteArrayView& row : grid) {
            row = nextLine();
            if (row.size() < columns)
                fail(tr("A row must have %1 characters, and this one has %2.").arg(columns).arg(row.size()));
            if (std::any_of(row.begin() + columns, row.end(),
                            [](char c) { return c != '.' && c != ' ' && c != '\t'; }))
                note(m_line, tr("What follows the 14th character of the row is left out, as in the game."));
        }
        return grid;
    }

    template <class Row>
    const Row* lookUp(std::span<const Row> table, char Row::*symbolOf, char symbol, qint64 line)
    {
        if (symbol == '.' || symbol == ' ')
            return nullptr;
        const auto found =
            std::find_if(table.begin(), table.end(), [&](const Row& row) { return row.*symbolOf == symbol; });
        if (found != table.end() && symbol != 0)
            return &*found;
        note(line, tr("The unknown character %1 counts as empty, as in the game.")
                       .arg(quote(QString::fromLatin1(&symbol, 1))));
        return nullptr;
    }

    Level readLevel()
    {
        Level level{lbreakout::settings(), {}};
        expect("Level:");
        level.settings.author = readName();
        level.settings.name = readName();
        const Grid bricks = readGrid("Bricks:");
        const qint64 firstBrickLine = m_line - rows + 1;
        const Grid bonuses = readGrid("Bonus:");
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const char symbol = bricks[row][column];
                const bool grown = symbol >= 'F' && symbol <= 'K';
                const auto* cell =
                    lookUp<Cell>(cells, &Cell::symbol, grown ? static_cast<char>(symbol - 'A' + 'a') : symbol,
                                 firstBrickLine + row);
                const auto* bonus = lookUp<PowerUpInfo>(powerUps, &PowerUpInfo::lbreakout,
                                                        bonuses[row][column], m_line - rows + 1 + row);
                if (cell)
                    level.objects.push_back(objectAt(column, row, *cell));
                if (bonus && (!cell || cell->kind != Kind::Brick))
                    level.objects.emplace_back(objectAt(column, row)).kind = Kind::Marker;
                if (bonus)
                    level.objects.back().drop = bonus->id;
            }
        }
        return level;
    }

    QByteArrayView m_rest;
    QStringList& m_notes;
    qint64 m_line = 0;
    std::size_t m_level = 1;
};

} // namespace

Pack readLBreakout(QByteArrayView bytes, QStringList& notes)
{
    return SetReader(bytes, notes).read();
}

} // namespace bw
