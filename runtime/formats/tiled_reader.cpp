#include "formats/file_error.h"
#include "formats/json_text.h"
#include "formats/names.h"
#include "formats/reading.h"
#include "formats/tiled.h"
#include "formats/tiled_geometry.h"
#include "formats/tiled_items.h"
#include "formats/typed_values.h"
#include "level/limits.h"
#include "wording/labels.h"
#include "wording/messages.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <set>

namespace bw {
namespace {

using namespace tiled;

bool takePrefix(std::string& name, std::string_view prefix)
{
    const bool has = name.starts_with(prefix);
    if (has)
        name.erase(0, prefix.size());
    return has;
}

/// Undoes the writer's wrapping of what Tiled cannot hold.
void unwrap(Properties& properties)
{
    for (Property& property : properties) {
        if (takePrefix(property.name, jsonPrefix))
            property = propertyFromTyped(
                property.name.starts_with('"') ? propertyFromTyped({}, property.name).value : property.name,
                property.value);
    }
}

class Importer {
    Q_DECLARE_TR_FUNCTIONS(Tiled)

public:
    Importer(const QByteArray& bytes, const QString& path, QStringList& notes)
        : m_map(bytes, path, "map"), m_notes(notes)
    {
        const Node root = m_map.root();
        if (const std::string_view orientation = root.attribute("orientation").value();
            orientation != "orthogonal")
            m_map.fail(root, tr("The map's orientation is %1. Only orthogonal maps can be imported.")
                                 .arg(quote(toQString(orientation))));
        m_cell = {m_map.number(root, "tilewidth"), m_map.number(root, "tileheight")};
        if (m_cell.x < 1 || m_cell.y < 1)
            m_map.fail(root, tr("The map has no tile size."));
        m_map.mergeProperties(root, m_mapProperties);
        m_isOurs =
            std::erase_if(m_mapProperties, [](const Property& p) { return p.name == formatProperty; }) > 0;
        if (!m_isOurs)
            m_header.title = m_level.rules.name = QFileInfo(path).baseName().toStdString();
    }

    Pack run(const MappingEditor& editMapping) &&
    {
        Items found = collectItems(m_map, m_notes);
        if (m_isOurs)
            std::stable_sort(found.items.begin(), found.items.end(),
                             [](const Item& a, const Item& b) { return (a.id - 1) < (b.id - 1); });
        guessMapping(found);
        if (!m_isOurs && editMapping)
            editMapping(m_mapping);
        for (const Layer& layer : found.layers) {
            if (!layer.visible && m_mapping.layers[layer.name])
                noteOnce(m_notes, tr("The hidden layer %1 was imported.").arg(quote(toQString(layer.name))));
        }
        m_level.objects.reserve(found.items.size());
        for (Item& item : found.items)
            addObject(item, found.layers[item.layer].name);
        if (!m_isOurs) {
            handDropsToBricks();
            fitField();
        }
        readMapProperties();
        if (const auto fault = findFault(m_level.rules))
            m_map.fail(m_map.root(), describe(*fault));
        Pack pack{m_header, {}};
        pack.levels.push_back(std::move(m_level));
        return pack;
    }

private:
    void guessMapping(Items& found)
    {
        std::set<std::size_t> used;
        for (Item& item : found.items) {
            used.insert(item.layer);
            if (m_isOurs)
                unwrap(item.properties);
            if (!item.className.empty() && !m_mapping.classes.contains(item.className))
                m_mapping.classes[item.className] = guessKind(item.className);
            for (const Property& property : item.properties) {
                if (m_mapping.properties.contains(property.name))
                    continue;
                const auto guess = guessField(property.name);
                const bool exact = guess && fieldOf<Object>(*guess).key == property.name;
                m_mapping.properties[property.name] = m_isOurs && property.name == "shape" ? FieldId::Shape
                                                      : exact || !m_isOurs                 ? guess
                                                                                           : std::nullopt;
            }
        }
        for (const std::size_t index : used) {
            const Layer& layer = found.layers[index];
            std::optional<Kind> kind = guessKind(layer.name);
            if (!kind)
                kind = guessKind(layer.groupName);
            if (!kind && layer.visible && !soundsLikeScenery(layer.name) &&
                !soundsLikeScenery(layer.groupName))
                kind = layer.hasTiles ? Kind::Brick : Kind::Wall;
            // People hide a collision layer that is in use, and bricks that are not.
            m_mapping.layers.emplace(layer.name,
                                     layer.visible || m_isOurs || kind != Kind::Brick ? kind : std::nullopt);
        }
    }

    template <class Owner>
    FieldValue valueOf(const Field<Owner>& field, const Property& property) const
    {
        if (const auto color = field.type == FieldType::Color ? parseColor(property.value) : std::nullopt)
            return *color;
        if (const auto powerUp = field.id == FieldId::Drop ? guessPowerUp(property.value) : std::nullopt)
            return static_cast<Choice>(*powerUp);
        if (const auto type = field.id == FieldId::Type ? guessBrickType(property.value) : std::nullopt)
            return static_cast<Choice>(*type);
        if (field.id == FieldId::Drop &&
            (property.value == "true" || property.value == "false" || property.value.empty()))
            return static_cast<Choice>(property.value == "true" ? PowerUp::Random : PowerUp::None);
        if (field.type == FieldType::Integer) {
            if (const int number = QByteArrayView(property.value).toInt();
                number != 0 && number >= field.min && number <= field.max)
                return number;
        }
        std::string json;
        if (field.type == FieldType::Text || field.type == FieldType::Choice ||
            field.type == FieldType::Color)
            appendString(json, property.value);
        return readFieldValue(field, json.empty() ? property.value : json);
    }

    /// Sets the fields that `fieldFor` names, in the table's order, and returns the other properties.
    template <class Owner, class FieldFor>
    Properties apply(Owner& owner, Properties properties, const FieldFor& fieldFor)
    {
        std::vector<std::pair<FieldId, Property*>> wanted;
        Properties rest;
        for (Property& property : properties) {
            if (const std::optional<FieldId> id = fieldFor(property.name))
                wanted.emplace_back(*id, &property);
            else
                rest.push_back(std::move(property));
        }
        std::sort(wanted.begin(), wanted.end());
        for (const auto& [id, property] : wanted) {
            const Field<Owner>& field = fieldOf<Owner>(id);
            try {
                if (field.applies(owner)) {
                    field.set(owner, valueOf(field, *property));
                    continue;
                }
            } catch (const FileError& error) {
                noteOnce(m_notes, tr("%1 was kept as a custom property: %2")
                                      .arg(quote(toQString(property->name)), error.message()));
            }
            rest.push_back(std::move(*property));
        }
        for (Property& property : rest) {
            if (m_isOurs)
                takePrefix(property.name, customPrefix);
        }
        sortByName(rest);
        rest.erase(std::unique(rest.begin(), rest.end(),
                               [](const Property& a, const Property& b) { return a.name == b.name; }),
                   rest.end());
        return rest;
    }

    void addObject(Item& item, const std::string& layerName)
    {
        const std::optional<Kind> byLayer = m_mapping.layers[layerName];
        if (!byLayer) {
            noteOnce(m_notes, tr("The layer %1 was left out.").arg(quote(toQString(layerName))));
            return;
        }
        Object& object = m_level.objects.emplace_back(std::move(item.object));
        object.kind = m_mapping.classes[item.className].value_or(*byLayer);
        if (object.kind == Kind::Brick && !m_isOurs)
            object.type = guessBrickType(item.className).value_or(BrickType::Normal);
        if (object.kind == Kind::Marker && !m_isOurs)
            object.drop = guessPowerUp(item.className).value_or(PowerUp::Random);
        if (!item.className.empty() && !isSameName(item.className, info(object.kind).key))
            item.properties.push_back({"class", item.className});
        Properties custom = apply(object, std::move(item.properties),
                                  [&](const std::string& name) { return m_mapping.properties[name]; });
        if (!custom.empty())
            object.details.edit().properties = std::move(custom);
    }

    void handDropsToBricks()
    {
        std::vector<Object>& objects = m_level.objects;
        if (std::none_of(objects.begin(), objects.end(),
                         [](const Object& object) { return object.kind == Kind::Marker; }))
            return;
        const SpatialGrid bricks(objects.size(), [&](std::size_t i) {
            return objects[i].kind == Kind::Brick ? objects[i].bounds() : Rect{};
        });
        for (Object& marker : objects) {
            if (marker.kind != Kind::Marker)
                continue;
            if (marker.drop == PowerUp::Random)
                noteOnce(m_notes, tr("Power-ups without a name that we know became surprises."));
            for (const std::size_t i : bricks.itemsNear({marker.position, marker.position})) {
                if (objects[i].drop == PowerUp::None &&
                    distanceBetween(marker.position, objects[i].figure()) <= 0)
                    objects[i].drop = std::exchange(marker.drop, PowerUp::None);
            }
        }
        // A spent marker stays only for its custom properties.
        std::erase_if(objects, [](const Object& object) {
            const Properties& custom = object.details->properties;
            return object.kind == Kind::Marker && object.drop == PowerUp::None &&
                   std::all_of(custom.begin(), custom.end(),
                               [](const Property& property) { return property.name == "class"; });
        });
    }

    Vec2 mapSize() const
    {
        return scaled({m_map.number(m_map.root(), "width"), m_map.number(m_map.root(), "height")}, m_cell);
    }

    /// Gives a map that was made without a paddle a field, a ball and a paddle that suit its size.
    void fitField()
    {
        Rules& rules = m_level.rules;
        const Rect all = boundsOf(m_level.objects);
        double lowestBrick = 0;
        const bool infinite = m_map.root().attribute("infinite").as_bool() && !all.isEmpty();
        for (Object& object : m_level.objects) {
            object.position -= infinite ? all.min : Vec2{};
            lowestBrick =
                object.kind == Kind::Brick ? std::max(lowestBrick, object.bounds().max.y) : lowestBrick;
        }
        const Vec2 size = infinite ? all.size() : mapSize();
        constexpr double roomForPaddle = 100;
        rules.size = {std::max(size.x, 80.0), std::max(size.y, std::ceil(lowestBrick) + roomForPaddle)};
        if (std::max(rules.size.x, rules.size.y) > limits::coordinate ||
            !std::all_of(m_level.objects.begin(), m_level.objects.end(), isWithinLimits))
            m_map.fail(
                m_map.root(),
                tr("The map is larger than the limit of %L1 pixels.").arg(limits::coordinate, 0, 'f', 0));
        if (rules.size != size)
            noteOnce(m_notes, tr("The field was enlarged to %L1 × %L2 to make room for the paddle.")
                                  .arg(rules.size.x)
                                  .arg(rules.size.y));
        rules.grid = {std::min(m_cell.x, 10'000.0), std::min(m_cell.y, 10'000.0)};
        rules.ballRadius = std::clamp(std::round(std::min(m_cell.x, m_cell.y) * 0.3), 2.0, 12.0);
        rules.ballSpeed = std::clamp(std::round(rules.size.y * 0.06) * 10, 100.0, 2000.0);
        rules.paddleWidth = std::max(std::round(rules.size.x * 0.13), 2 * paddleThickness);
    }

    template <class Owner>
    void applyByPath(Owner& owner, Properties properties)
    {
        owner.properties =
            apply(owner, std::move(properties), [this](const std::string& name) -> std::optional<FieldId> {
                for (const Field<Owner>& field : fieldsOf<Owner>()) {
                    if (field.path() == name && field.type != FieldType::Properties &&
                        (m_isOurs || field.presence != Presence::Required))
                        return field.id;
                }
                return std::nullopt;
            });
    }

    void readMapProperties()
    {
        Properties ofPack;
        Properties ofLevel;
        if (m_isOurs)
            unwrap(m_mapProperties);
        for (Property& property : m_mapProperties)
            (m_isOurs && takePrefix(property.name, packPrefix) ? ofPack : ofLevel).push_back(property);
        applyByPath(m_header, ofPack);
        applyByPath(m_level.rules, ofLevel);
        // The map's size counts only if it was changed in Tiled; the properties hold the exact one.
        Vec2& size = m_level.rules.size;
        if (m_isOurs &&
            scaled({std::ceil(size.x / m_cell.x), std::ceil(size.y / m_cell.y)}, m_cell) != mapSize())
            size = Rect{{80, 80}, {limits::coordinate, limits::coordinate}}.nearest(mapSize());
    }

    Document m_map;
    QStringList& m_notes;
    Vec2 m_cell;
    Properties m_mapProperties;
    bool m_isOurs = false;
    TiledMapping m_mapping;
    PackHeader m_header;
    Level m_level;
};

} // namespace

Pack readTiled(const QByteArray& bytes, const QString& path, const MappingEditor& editMapping,
               QStringList& notes)
{
    return Importer(bytes, path, notes).run(editMapping);
}

} // namespace bw
