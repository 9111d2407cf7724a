#include "formats/grid/grid.h"

#include "formats/file_error.h"
#include "formats/grid/cells.h"
#include "formats/reading.h"
#include "formats/translation_contexts.h"

#include <numeric>

namespace bw {
namespace {

/// Returns the indices of the values: numbers first, by their size, and then the other characters.
std::vector<int> sortedValues(const QStringList& values)
{
    std::vector<int> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    const auto rank = [&](int index) {
        bool isNumber = false;
        const double number = values[index].toDouble(&isNumber);
        return std::tuple(!isNumber, number, values[index]);
    };
    std::sort(order.begin(), order.end(), [&](int a, int b) { return rank(a) < rank(b); });
    return order;
}

/// Gives each value a colour of its own. After the usual ones come those a step further round the colour
/// cube.
Color colorOfValue(std::size_t rank)
{
    const auto round = static_cast<std::uint32_t>(rank / usualColors.size());
    return {(usualColors[rank % usualColors.size()].rgb + round * 0x2b4f73) & 0xffffff};
}

std::optional<Object> modelFor(Meaning meaning, std::size_t rank)
{
    if (meaning.role != Meaning::Role::Object)
        return std::nullopt;
    Object model;
    model.kind = meaning.kind;
    model.type = meaning.type;
    if (meaning == Meaning::of(Kind::Brick))
        propertyOf<Object>(PropertyId::Color).set(model, colorOfValue(rank));
    if (meaning.is(Kind::Portal))
        model.details.edit().link = static_cast<int>(rank) + 1;
    return model;
}

/// A small grid stands in the middle of the usual field. A large one gets room below it.
Level levelOf(const grid::Cells& cells, const std::vector<std::optional<Object>>& models)
{
    constexpr double roomBelow = 200; // px
    Level level;
    LevelSettings& settings = level.settings;
    const auto columns = static_cast<double>(cells.columns);
    settings.size = {
        std::max(settings.size.x, columns * settings.grid.x),
        std::max(settings.size.y, static_cast<double>(cells.rows.size()) * settings.grid.y + roomBelow)};
    const double firstColumn = std::floor((settings.size.x / settings.grid.x - columns) / 2);
    for (std::size_t y = 0; y < cells.rows.size(); ++y) {
        for (std::size_t x = 0; x < cells.rows[y].size(); ++x) {
            if (cells.rows[y][x] == grid::Cells::empty)
                continue;
            if (const std::optional<Object>& model = models[cells.rows[y][x]])
                level.objects.emplace_back(*model).position =
                    settings.cellCentre(firstColumn + static_cast<double>(x), static_cast<double>(y));
        }
    }
    return level;
}

} // namespace

std::optional<Level> readGrid(QByteArrayView bytes, const MappingEditor& editMapping, QStringList& notes)
{
    const std::optional<grid::Cells> cells = grid::parseCells(bytes);
    if (!cells || cells->columns == 0)
        return std::nullopt;
    std::vector<std::size_t> counts(cells->values.size());
    for (const std::vector<int>& row : cells->rows) {
        for (const int cell : row) {
            if (cell != grid::Cells::empty)
                ++counts[cell];
        }
    }
    ImportMapping mapping;
    for (qsizetype i = 0; i < cells->values.size(); ++i)
        mapping.values[cells->values[i].toStdString()] = {Meaning::of(Kind::Brick), counts[i]};
    if (editMapping && !mapping.values.empty())
        editMapping(mapping);

    notes.append(TextGrid::tr("A grid of %L1 × %L2 cells").arg(cells->columns).arg(cells->rows.size()));
    std::vector<std::optional<Object>> models(counts.size());
    std::size_t rank = 0;
    for (const int index : sortedValues(cells->values)) {
        const Meaning meaning = mapping.values[cells->values[index].toStdString()].meaning;
        models[index] = modelFor(meaning, rank++);
        noteOnce(notes, TextGrid::tr("Value %1: %2 × %3")
                            .arg(quote(cells->values[index]), QStringLiteral("%L1").arg(counts[index]),
                                 nameOf(models[index] ? meaning : Meaning{Meaning::Role::LeftOut})));
    }
    return levelOf(*cells, models);
}

} // namespace bw
