#include "formats/lbreakout/cells.h"
#include "formats/lbreakout/lbreakout.h"
#include "formats/translation_contexts.h"
#include "wording/labels.h"

#include <map>

namespace bw {
namespace {

using namespace lbreakout;

const Cell& nearestCell(const Object& object)
{
    const auto cost = [&](const Cell& cell) {
        const Color a = objectAt(0, 0, cell).color();
        const Color b = object.color();
        const auto square = [](int value) { return value * value; };
        return std::tuple(
            cell.kind != object.kind, cell.type != object.type, std::abs(cell.hits - object.hits),
            square(a.red() - b.red()) + square(a.green() - b.green()) + square(a.blue() - b.blue()));
    };
    return *std::min_element(cells.begin(), cells.end(),
                             [&](const Cell& a, const Cell& b) { return cost(a) < cost(b); });
}

/// Writes one level. What is lost is whatever would come back different.
class LevelWriter {
    Q_DECLARE_TR_FUNCTIONS(LBreakout)

public:
    LevelWriter(const Level& level, std::size_t index, QStringList& losses)
        : m_level(level), m_index(index), m_losses(losses)
    {
    }

    QByteArray write()
    {
        for (const Object& object : m_level.objects)
            place(object);
        if (m_leftOut > 0)
            lose(tr(
                "%Ln object(s) left out: the format has only bricks and walls, one in each of 14 × 18 cells.",
                nullptr, m_leftOut));
        if (m_refitted > 0)
            lose(tr("%Ln object(s) become upright boxes that fill one cell.", nullptr, m_refitted));
        for (const auto& [property, count] : m_changed)
            lose(tr("\"%1\" changes on %Ln object(s).", nullptr, count).arg(label(property).name));
        if (const auto groups = static_cast<int>(m_level.logic.groups.size()); groups > 0)
            lose(tr("%Ln group(s) left out: their objects stand still, and are there from the start.",
                    nullptr, groups));
        if (const auto triggers = static_cast<int>(m_level.logic.triggers.size()); triggers > 0)
            lose(tr("%Ln trigger(s) left out.", nullptr, triggers));
        compareSettings();
        QByteArray text = "Level:\n" + line(m_level.settings.author);
        return text + line(m_level.settings.name) + "Bricks:\n" + m_bricks + "Bonus:\n" + m_bonuses;
    }

private:
    static QByteArray emptyGrid() { return (QByteArray(columns, '.') + '\n').repeated(rows); }

    void lose(const QString& what) { m_losses.append(tr("Level %1: %2").arg(m_index + 1).arg(what)); }

    void place(const Object& object)
    {
        const double column = std::floor(object.position.x / cellSize.x);
        const double row = std::floor(object.position.y / cellSize.y);
        const bool marker = object.kind == Kind::Marker;
        const bool fits = column >= 0 && column < columns && row >= 0 && row < rows &&
                          (marker || object.kind == Kind::Brick || object.kind == Kind::Wall);
        const auto at = static_cast<qsizetype>(row * (columns + 1) + column);
        const char bonus = info(object.drop).lbreakout;
        // A cell's bonus belongs to its brick, so a marker comes back only with a bonus and without a brick.
        const bool clashes =
            fits && (marker ? bonus == 0 || bonus == '.' || (m_bricks[at] != '.' && m_bricks[at] != 'E')
                            : m_bricks[at] != '.' || (object.kind == Kind::Brick && m_bonuses[at] != '.'));
        if (!fits || clashes || (object.drop != PowerUp::None && m_bonuses[at] != '.')) {
            ++m_leftOut;
            return;
        }
        const Cell& cell = nearestCell(object);
        Object back = objectAt(static_cast<int>(column), static_cast<int>(row), cell);
        if (marker) {
            back.ownColor.reset();
            back.setKind(Kind::Marker);
        } else {
            m_bricks[at] = cell.symbol;
        }
        if (bonus != 0 && object.drop != PowerUp::None) {
            m_bonuses[at] = bonus;
            back.drop = object.drop;
        }
        if (back == object)
            return;
        m_refitted +=
            back.shape != object.shape || back.position != object.position || object.rotation != 0 ? 1 : 0;
        for (const PropertyInfo<Object>& property : propertiesOf<Object>()) {
            if (!isKindOrGeometry(property.id) && property.applies(object) &&
                property.get(object) != property.get(back))
                ++m_changed[property.id];
        }
    }

    void compareSettings()
    {
        const LevelSettings theirs = lbreakout::settings();
        QStringList lost;
        for (const PropertyInfo<LevelSettings>& property : propertiesOf<LevelSettings>()) {
            const PropertyValue value = property.get(m_level.settings);
            if (property.id != PropertyId::Name && property.id != PropertyId::Author &&
                value != property.get(theirs) && value != property.defaultFor(m_level.settings))
                lost.append(label(property.id).name);
        }
        if (!lost.isEmpty())
            lose(tr("The format has no place for: %1.").arg(lost.join(QLatin1String(", "))));
    }

    QByteArray line(const std::string& name)
    {
        constexpr qsizetype longest = 30;
        QByteArray bytes =
            QByteArray::fromStdString(name).replace('\n', ' ').replace('\r', ' ').replace('\0', ' ');
        qsizetype size = std::min(bytes.size(), longest);
        // The cut must not fall inside a character.
        while (size < bytes.size() && (bytes[size] & 0xc0) == 0x80)
            --size;
        bytes.truncate(size);
        if (bytes.toStdString() != name)
            lose(tr("\"%1\" is cut to one line of 30 bytes.").arg(toQString(name)));
        return bytes + '\n';
    }

    const Level& m_level;
    std::size_t m_index;
    QStringList& m_losses;
    QByteArray m_bricks = emptyGrid();
    QByteArray m_bonuses = emptyGrid();
    std::map<PropertyId, int> m_changed;
    int m_leftOut = 0;
    int m_refitted = 0;
};

} // namespace

QByteArray writeLBreakout(const Pack& pack, QStringList& losses)
{
    const CustomProperties& custom = pack.header.properties;
    const auto revision = std::ranges::find_if(custom, [](const CustomProperty& property) {
        return property.name == revisionProperty &&
               QByteArray::fromStdString(property.value).toDouble() > 0 &&
               property.value.find_first_of("\r\n") == std::string::npos;
    });
    if (!pack.header.author.empty() || custom.size() > (revision == custom.end() ? 0 : 1))
        losses.append(QCoreApplication::translate(
            "LBreakout", "The format has no place for the pack's author and custom properties."));
    if (!pack.header.description.empty() || !pack.header.ending.empty() || !pack.header.assets.all().empty())
        losses.append(QCoreApplication::translate(
            "LBreakout", "The format has no place for a description, an ending, pictures or music."));
    QByteArray out =
        "Version: " + QByteArray(revision == custom.end() ? usualRevision : revision->value.c_str()) + '\n';
    for (std::size_t i = 0; i < pack.levels.size(); ++i)
        out += LevelWriter(pack.levels[i], i, losses).write();
    return out;
}

} // namespace bw
