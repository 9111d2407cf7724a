#include "document/brick_font.h"

#include <QFontMetrics>
#include <QImage>
#include <QPainter>

#include <algorithm>
#include <array>

namespace bw {
namespace {

constexpr int letterHeight = 5; // cells

struct Letter {
    char16_t character;
    std::string_view rows; ///< Blanks part the rows.
};

constexpr auto letters = std::to_array<Letter>({
    {u'A', ".#. #.# ### #.# #.#"},
    {u'B', "##. #.# ##. #.# ##."},
    {u'C', ".## #.. #.. #.. .##"},
    {u'D', "##. #.# #.# #.# ##."},
    {u'E', "### #.. ##. #.. ###"},
    {u'F', "### #.. ##. #.. #.."},
    {u'G', ".### #... #.## #..# .###"},
    {u'H', "#.# #.# ### #.# #.#"},
    {u'I', "### .#. .#. .#. ###"},
    {u'J', "..# ..# ..# #.# .#."},
    {u'K', "#..# #.#. ##.. #.#. #..#"},
    {u'L', "#.. #.. #.. #.. ###"},
    {u'M', "#...# ##.## #.#.# #...# #...#"},
    {u'N', "#..# ##.# #.## #..# #..#"},
    {u'O', ".##. #..# #..# #..# .##."},
    {u'P', "##. #.# ##. #.. #.."},
    {u'Q', ".##. #..# #..# #.#. .#.#"},
    {u'R', "##. #.# ##. #.# #.#"},
    {u'S', ".## #.. .#. ..# ##."},
    {u'T', "### .#. .#. .#. .#."},
    {u'U', "#..# #..# #..# #..# .##."},
    {u'V', "#...# #...# .#.#. .#.#. ..#.."},
    {u'W', "#...# #...# #.#.# #.#.# .#.#."},
    {u'X', "#.# #.# .#. #.# #.#"},
    {u'Y', "#.# #.# .#. .#. .#."},
    {u'Z', "### ..# .#. #.. ###"},
    {u'0', "### #.# #.# #.# ###"},
    {u'1', ".#. ##. .#. .#. ###"},
    {u'2', "### ..# ### #.. ###"},
    {u'3', "### ..# .## ..# ###"},
    {u'4', "#.# #.# ### ..# ..#"},
    {u'5', "### #.. ### ..# ###"},
    {u'6', "### #.. ### #.# ###"},
    {u'7', "### ..# .#. .#. .#."},
    {u'8', "### #.# ### #.# ###"},
    {u'9', "### #.# ### ..# ###"},
    {u' ', ".. .. .. .. .."},
    {u'!', "# # # . #"},
    {u'?', "##. ..# .#. ... .#."},
    {u'.', ". . . . #"},
    {u',', ".. .. .. .# #."},
    {u':', ". # . # ."},
    {u'-', "... ... ### ... ..."},
    {u'+', "... .#. ### .#. ..."},
    {u'=', "... ### ... ### ..."},
    {u'\'', "# # . . ."},
    {u'/', "..# ..# .#. #.. #.."},
    {u'(', ".# #. #. #. .#"},
    {u')', "#. .# .# .# #."},
    {u'<', "..# .#. #.. .#. ..#"},
    {u'>', "#.. .#. ..# .#. #.."},
});

const Letter* letterFor(QChar character)
{
    const auto* found = std::ranges::find(letters, character.toUpper().unicode(), &Letter::character);
    return found == letters.end() ? nullptr : found;
}

std::vector<QPoint> cellsInOwnFont(const QString& text)
{
    std::vector<QPoint> cells;
    int left = 0;
    for (const QChar character : text) {
        const std::string_view rows = letterFor(character)->rows;
        const auto width = static_cast<int>(rows.find(' '));
        for (int x = 0; x < width; ++x) {
            for (int y = 0; y < letterHeight; ++y) {
                if (rows[y * (width + 1) + x] == '#')
                    cells.emplace_back(left + x, y);
            }
        }
        left += width + 1;
    }
    return cells;
}

std::vector<QPoint> cellsInSystemFont(const QString& text)
{
    QFont font;
    font.setPixelSize(12);
    font.setStyleStrategy(QFont::NoAntialias);
    font.setHintingPreference(QFont::PreferFullHinting);
    const QFontMetrics metrics(font);
    const int margin = metrics.height();
    QImage picture(metrics.horizontalAdvance(text) + 2 * margin, 3 * margin, QImage::Format_RGB32);
    picture.fill(Qt::white);
    {
        QPainter painter(&picture);
        painter.setFont(font);
        painter.drawText(margin, 2 * margin, text);
    }
    std::vector<QPoint> cells;
    QRect inked;
    for (int x = 0; x < picture.width(); ++x) {
        for (int y = 0; y < picture.height(); ++y) {
            if (qGray(picture.pixel(x, y)) < 160)
                inked |= QRect(cells.emplace_back(x, y), QSize(1, 1));
        }
    }
    for (QPoint& cell : cells)
        cell -= inked.topLeft();
    return cells;
}

} // namespace

std::vector<QPoint> cellsOfText(const QString& text)
{
    constexpr int longest = 500; // characters
    const QString shown = text.left(longest);
    return std::all_of(shown.begin(), shown.end(), letterFor) ? cellsInOwnFont(shown)
                                                              : cellsInSystemFont(shown);
}

} // namespace bw
