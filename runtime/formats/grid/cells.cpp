#include "formats/grid/cells.h"

#include "formats/file_error.h"
#include "formats/reading.h"
#include "formats/translation_contexts.h"
#include "level/limits.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>
#include <QTextBoundaryFinder>

#include <algorithm>
#include <cmath>

namespace bw::grid {
namespace {

using Row = QList<QStringView>;
using Lines = QList<QStringView>;

constexpr qsizetype mostBytes = 32 << 20;
constexpr qsizetype longestSide = 20'000; // cells

bool isEmptyValue(QStringView value)
{
    return value.isEmpty() || value == u"." || value == u"0";
}

Row charactersOf(QStringView line)
{
    Row row;
    if (std::all_of(line.begin(), line.end(), [](QChar each) { return each.unicode() < 0x300; })) {
        for (qsizetype i = 0; i < line.size(); ++i)
            row.append(line.sliced(i, 1));
        return row;
    }
    // An emoji or an accented letter may be several code units.
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, line);
    for (qsizetype start = 0, end = finder.toNextBoundary(); end > 0; end = finder.toNextBoundary()) {
        row.append(line.sliced(start, end - start));
        start = end;
    }
    return row;
}

QStringView unquoted(QStringView cell)
{
    cell = cell.trimmed();
    const bool isQuoted =
        cell.size() >= 2 && cell.front() == cell.back() && (cell.front() == u'"' || cell.front() == u'\'');
    return isQuoted ? cell.sliced(1, cell.size() - 2).trimmed() : cell;
}

/// Takes a decimal comma too.
std::optional<double> numberIn(QStringView cell)
{
    bool valid = false;
    const double number = cell.size() < 2 ? 0 : cell.toString().replace(u',', u'.').toDouble(&valid);
    return valid && std::isfinite(number) ? std::optional(number + 0.0) : std::nullopt;
}

bool isValue(QStringView cell)
{
    cell = unquoted(cell);
    return cell.size() < 2 || numberIn(cell) || charactersOf(cell).size() == 1;
}

/// Collects rows, and numbers their values.
class Builder {
public:
    /// `line` counts from 1.
    void add(const Row& row, qsizetype line)
    {
        if (row.size() > longestSide || std::ssize(m_cells.rows) >= longestSide)
            throw FileError(
                TextGrid::tr("A grid has at most %L1 rows, and as many columns.").arg(longestSide));
        std::vector<int>& cells = m_cells.rows.emplace_back();
        for (const QStringView cell : row)
            cells.push_back(indexOf(unquoted(cell)));
        m_filled += cells.size() - static_cast<std::size_t>(std::ranges::count(cells, Cells::empty));
        if (m_filled > limits::objects)
            throw FileError(TextGrid::tr("A level holds at most %L1 objects.").arg(limits::objects));
        m_lines.push_back(line);
    }

    const Cells& cells() const { return m_cells; }
    std::size_t filled() const { return m_filled; }

    /// A row with no cells counts as empty. With `pads`, so does the end of any short row.
    Cells finish(bool pads) &&
    {
        std::size_t width = 0;
        for (const std::vector<int>& row : m_cells.rows)
            width = pads || width == 0 ? std::max(width, row.size()) : width;
        for (std::size_t i = 0; i < m_cells.rows.size(); ++i) {
            const std::vector<int>& row = m_cells.rows[i];
            if (!pads && !row.empty() && row.size() != width)
                throw FileError(
                    TextGrid::tr("The rows of a grid must be equally long. Row %L1 has %L2 cells, "
                                 "but the first has %L3.")
                        .arg(m_lines[i])
                        .arg(row.size())
                        .arg(width));
        }
        m_cells.columns = width;
        return std::move(m_cells);
    }

private:
    int indexOf(QStringView cell)
    {
        const auto number = numberIn(cell);
        const QString value = number ? QString::number(*number, 'g', 15) : cell.toString();
        if (isEmptyValue(value))
            return Cells::empty;
        if (!m_indices.contains(value)) {
            m_indices.insert(value, static_cast<int>(m_cells.values.size()));
            m_cells.values.append(value);
        }
        return m_indices.value(value);
    }

    Cells m_cells;
    QHash<QString, int> m_indices;
    std::vector<qsizetype> m_lines;
    std::size_t m_filled = 0;
};

/// A drawing repeats a few characters. Prose has many letters, and few of them stand beside their like.
bool isProse(const Cells& cells, std::size_t filled)
{
    const auto isLetter = [&](int cell) {
        return cell != Cells::empty && cells.values[cell].front().isLetter();
    };
    QSet<int> distinct;
    std::size_t letters = 0;
    std::size_t repeats = 0;
    for (std::size_t y = 0; y < cells.rows.size(); ++y) {
        const std::vector<int>& row = cells.rows[y];
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (!isLetter(row[x]))
                continue;
            distinct.insert(row[x]);
            ++letters;
            const bool isLikeAbove = y > 0 && x < cells.rows[y - 1].size() && cells.rows[y - 1][x] == row[x];
            repeats += isLikeAbove || (x > 0 && row[x - 1] == row[x]) ? 1 : 0;
        }
    }
    constexpr qsizetype fewLetters = 6;
    const bool isVaried =
        distinct.size() > fewLetters || 2 * distinct.size() > static_cast<qsizetype>(letters);
    return 2 * letters > filled && isVaried && 3 * repeats < letters;
}

std::optional<Cells> parseJson(const QJsonArray& rows)
{
    Builder builder;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        if (!rows[i].isArray() && !rows[i].isString())
            return std::nullopt;
        const QString characters = rows[i].toString();
        QStringList cells;
        for (const auto& cell : rows[i].toArray()) {
            cells.append(cell.isBool() ? QString::number(int{cell.toBool()}) : cell.toVariant().toString());
            if (cell.isArray() || cell.isObject() || !isValue(cells.back()))
                return std::nullopt;
        }
        builder.add(rows[i].isString() ? charactersOf(characters) : Row(cells.begin(), cells.end()), i + 1);
    }
    const bool isText = !rows.isEmpty() && rows.first().isString();
    if (isText && isProse(builder.cells(), builder.filled()))
        return std::nullopt;
    return std::move(builder).finish(false);
}

/// Returns nothing unless most lines have the separator, and only values between. A blank line is no row
/// here.
std::optional<Cells> parseSeparated(const Lines& lines, QChar separator)
{
    const auto split = [&](QStringView line) {
        return line.split(separator, separator == u' ' ? Qt::SkipEmptyParts : Qt::KeepEmptyParts);
    };
    const auto isFaulty = [&](QStringView line) {
        const Row row = line.contains(separator) ? split(line) : Row();
        return !line.isEmpty() && (row.size() < 2 || !std::all_of(row.begin(), row.end(), isValue));
    };
    const qsizetype faulty = std::count_if(lines.begin(), lines.end(), isFaulty);
    const bool mayBeDrawn = separator == u' ' || separator == u'|';
    if (faulty > (mayBeDrawn ? 0 : (lines.size() - lines.count(QStringView()) - 1) / 2))
        return std::nullopt;
    // Some programs end each row with the separator, or each but the last.
    const qsizetype width = split(lines.back()).size();
    Builder builder;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        Row row = split(lines[i]);
        if (const auto wrong = std::find_if_not(row.begin(), row.end(), isValue); wrong != row.end())
            throw FileError(TextGrid::tr("Row %L1 has %2, but a cell must be a number or a single character.")
                                .arg(i + 1)
                                .arg(quote(wrong->trimmed().toString())));
        if (row.size() == width + 1 && row.back().trimmed().isEmpty())
            row.removeLast();
        if (!lines[i].isEmpty())
            builder.add(row, i + 1);
    }
    return std::move(builder).finish(false);
}

/// Blanks may stand for empty cells. They do not where the empty cells are spelled out, or where each gap is
/// one blank and each row has as many.
bool areBlanksSeparators(const Lines& lines)
{
    const auto spellsOutEmpty = [](QStringView line) {
        const Row row = line.split(u' ', Qt::SkipEmptyParts);
        return row.size() > 1 && std::any_of(row.begin(), row.end(), isEmptyValue);
    };
    const auto isEven = [gaps = lines.front().trimmed().count(u' ')](QStringView line) {
        return !line.trimmed().contains(u"  ") && line.trimmed().count(u' ') == gaps;
    };
    const auto indentOf = [](QStringView line) { return line.size() - line.trimmed().size(); };
    const auto isAligned = [&](QStringView line) { return indentOf(line) == indentOf(lines.front()); };
    return std::any_of(lines.begin(), lines.end(), spellsOutEmpty) ||
           (std::all_of(lines.begin(), lines.end(), isEven) &&
            std::all_of(lines.begin(), lines.end(), isAligned));
}

std::optional<Cells> parseCharacters(const Lines& lines)
{
    const auto hasWords = [](QStringView line) {
        return std::any_of(line.begin(), line.end(), [](QChar each) { return each.isLetterOrNumber(); });
    };
    const auto isBinary = [](QStringView line) {
        return std::any_of(line.begin(), line.end(), [](QChar each) {
            return each.category() == QChar::Other_Control || each == QChar::ReplacementCharacter;
        });
    };
    if ((lines.size() == 1 && hasWords(lines.front())) || std::any_of(lines.begin(), lines.end(), isBinary))
        return std::nullopt;
    Builder builder;
    for (qsizetype i = 0; i < lines.size(); ++i)
        builder.add(charactersOf(lines[i]), i + 1);
    if (isProse(builder.cells(), builder.filled()))
        return std::nullopt;
    // Where blanks are the empty cells, a text editor may have dropped those at the ends of the rows.
    const bool pads =
        std::any_of(lines.begin(), lines.end(), [](QStringView line) { return line.contains(u' '); });
    return std::move(builder).finish(pads);
}

/// Leaves out the blanks at the ends of the lines, and the blank lines round the text.
Lines linesOf(const QString& text)
{
    Lines lines;
    for (QStringView line : QStringView(text).split(text.contains(u'\n') ? u'\n' : u'\r')) {
        while (line.endsWith(u' ') || line.endsWith(u'\r'))
            line.chop(1);
        // A spreadsheet may name its separator in the first line.
        if (!lines.isEmpty() || (!line.isEmpty() && !line.startsWith(u"sep=")))
            lines.append(line);
    }
    while (!lines.isEmpty() && lines.back().isEmpty())
        lines.removeLast();
    return lines;
}

} // namespace

std::optional<Cells> parseCells(QByteArrayView bytes)
{
    bytes = withoutByteOrderMark(bytes);
    if (bytes.size() > mostBytes)
        return std::nullopt;
    if (const QByteArrayView trimmed = bytes.trimmed(); trimmed.startsWith('[') && trimmed.endsWith(']')) {
        QJsonParseError error;
        const QJsonDocument json = QJsonDocument::fromJson(bytes.toByteArray(), &error);
        if (json.isArray())
            return parseJson(json.array());
        if (bytes.contains(','))
            throw FileError(placeIn(bytes, error.offset), error.errorString());
    }
    const QString text = QString::fromUtf8(bytes).normalized(QString::NormalizationForm_KC);
    const Lines lines = linesOf(text);
    if (lines.isEmpty())
        return std::nullopt;
    for (const QChar separator : {u'\t', u';', u',', u'|', u' '}) {
        if (!text.contains(separator) || (separator == u' ' && !areBlanksSeparators(lines)))
            continue;
        if (auto cells = parseSeparated(lines, separator))
            return cells;
    }
    // A broken table must not pass as a drawing made of its commas.
    return text.contains(u',') || text.contains(u';') ? std::nullopt : parseCharacters(lines);
}

} // namespace bw::grid
