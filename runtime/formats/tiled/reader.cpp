#include "bricks/error.h"
#include "bricks/json_writer.h"
#include "bricks/names.h"
#include "bricks/typed_values.h"
#include "formats/asset_file.h"
#include "formats/compression.h"
#include "formats/file_error.h"
#include "formats/reading.h"
#include "formats/tiled/field.h"
#include "formats/tiled/geometry.h"
#include "formats/tiled/guesses.h"
#include "formats/tiled/items.h"
#include "formats/tiled/summary.h"
#include "formats/tiled/tiled.h"
#include "formats/tiled/words.h"
#include "formats/translation_contexts.h"
#include "level/asset_uses.h"
#include "level/limits.h"
#include "wording/labels.h"
#include "wording/messages.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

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
void unwrap(CustomProperties& properties)
{
    for (CustomProperty& property : properties) {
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
        m_cell = cellSizeOf(m_map);
        if (m_cell.x < 1 || m_cell.y < 1)
            m_map.fail(root, tr("The map has no tile size."));
        m_map.mergeProperties(root, m_mapProperties);
        m_isOurs = std::erase_if(m_mapProperties,
                                 [](const CustomProperty& p) { return p.name == formatProperty; }) > 0;
        if (!m_isOurs)
            m_header.title = m_level.settings.name =
                QFileInfo(withoutGzipSuffix(path)).completeBaseName().toStdString();
    }

    Pack run(const MappingEditor& editMapping) &&
    {
        if (m_isOurs)
            loadAssets();
        Items found = collectItems(m_map, m_isOurs ? Author::Us : Author::Others,
                                   m_isOurs ? ClassDefaults() : findClassDefaults(m_map, m_notes), m_notes);
        if (m_isOurs) {
            std::stable_sort(found.items.begin(), found.items.end(),
                             [](const Item& a, const Item& b) { return (a.id - 1) < (b.id - 1); });
            for (Item& item : found.items)
                unwrap(item.properties);
        }
        m_mapping = guessMapping(found, m_isOurs);
        const ImportMapping guessed = m_mapping;
        if (!m_isOurs && editMapping)
            editMapping(m_mapping);
        addObjects(found, guessed);
        if (!m_isOurs) {
            handDropsToBricks();
            fitField(m_level, m_map, m_pieces, m_notes);
        }
        readMapProperties();
        if (const auto fault = findFault(m_level.settings))
            m_map.fail(m_map.root(), describe(*fault));
        m_notes += m_summary; // What was approximated or lost comes first.
        adoptAssets(m_header.assets, m_level);
        Pack pack{m_header, {}};
        pack.levels.push_back(std::move(m_level));
        return pack;
    }

private:
    void loadAssets()
    {
        CustomProperties plain = m_mapProperties;
        unwrap(plain);
        const auto list = std::ranges::find(plain, assetsProperty, &CustomProperty::name);
        const QJsonObject files =
            list == plain.end() ? QJsonObject()
                                : QJsonDocument::fromJson(QByteArray::fromStdString(list->value)).object();
        for (auto file = files.begin(); file != files.end() && m_header.assets.all().size() < limits::assets;
             ++file) {
            const std::string name = file.key().toStdString();
            try {
                if (!name.empty() && !m_header.assets.find(name))
                    m_header.assets.insert(
                        loadAsset(m_map.resolve(file->toString().toUtf8().constData())).renamed(name));
            } catch (const FileError& error) {
                noteOnce(m_notes,
                         tr("The asset %1 was left out. %2").arg(quote(file.key()), error.message()));
            }
        }
    }

    void addObjects(Items& found, const ImportMapping& guessed)
    {
        const auto meaningIn = [&](const ImportMapping& mapping, const Item& item) {
            return meaningOf(item, found.layers[item.layer], mapping);
        };
        std::optional<SpatialGrid> bricks;
        // Among bricks, a tile of the class "bonus" is a brick that holds one, unless it lies on another
        // brick.
        const auto isBonusBrick = [&](const Item& item) {
            if (m_isOurs || !meaningIn(guessed, item).is(Kind::Marker) ||
                !m_mapping.layers.at(found.layers[item.layer].name).meaning.is(Kind::Brick))
                return false;
            if (!bricks)
                bricks.emplace(found.items.size(), [&](std::size_t i) {
                    return meaningIn(m_mapping, found.items[i]).is(Kind::Brick)
                               ? found.items[i].object.bounds()
                               : Rect{};
                });
            const Vec2 middle = item.object.position;
            return std::ranges::none_of(bricks->itemsNear({middle, middle}), [&](std::size_t i) {
                return found.items[i].object.bounds().contains(middle);
            });
        };

        Summary summary;
        bool anyGuess = !m_isOurs;
        m_level.objects.reserve(found.items.size());
        for (Item& item : found.items) {
            const Layer& layer = found.layers[item.layer];
            Meaning meaning = meaningIn(m_mapping, item);
            const bool holdsBonus = meaning.is(Kind::Marker) && isBonusBrick(item);
            if (holdsBonus)
                meaning = Meaning::of(Kind::Brick);
            anyGuess = anyGuess || item.className != keyOf(meaning);
            if (meaning.role == Meaning::Role::Object) {
                meaning.type = addObject(item, meaning, holdsBonus);
                if (!layer.visible)
                    noteOnce(m_notes,
                             tr("The hidden layer %1 was imported.").arg(quote(toQString(layer.name))));
            } else if (meaning.role != Meaning::Role::LeftOut) {
                notePlayersPiece(item, meaning.role);
            }
            summary.count(item, layer, meaning);
        }
        if (anyGuess)
            m_summary = summary.lines(m_mapping);
    }

    void notePlayersPiece(const Item& item, Meaning::Role role)
    {
        const Rect bounds = item.colliders.empty() ? item.object.bounds() : boundsOf(item.colliders);
        // A paddle may be drawn from several tiles side by side.
        if (role == Meaning::Role::Ball)
            m_pieces.ball = bounds;
        else if (m_pieces.paddle.isEmpty() || m_pieces.paddle.grown(1).meets(bounds))
            m_pieces.paddle = m_pieces.paddle.united(bounds);
    }

    template <class Owner>
    PropertyValue valueOf(const PropertyInfo<Owner>& known, const CustomProperty& property) const
    {
        if (isAsset(known.type)) {
            const Asset asset = m_header.assets.find(property.value);
            return asset && asset.medium() == mediumOf(known.type) ? asset : Asset();
        }
        if (const auto color = known.type == PropertyType::Color ? parseColor(property.value) : std::nullopt)
            return *color;
        if (const auto powerUp = known.id == PropertyId::Drop ? guessPowerUp(property.value) : std::nullopt)
            return static_cast<Choice>(*powerUp);
        if (const auto type = known.id == PropertyId::Type ? guessBrickType(property.value) : std::nullopt)
            return static_cast<Choice>(*type);
        if (known.id == PropertyId::Drop &&
            (property.value == "true" || property.value == "false" || property.value.empty()))
            return static_cast<Choice>(property.value == "true" ? PowerUp::Random : PowerUp::None);
        if (known.type == PropertyType::Integer) {
            if (const int number = QByteArrayView(property.value).toInt();
                number != 0 && number >= known.min && number <= known.max)
                return number;
        }
        std::string json;
        if (known.type == PropertyType::Text || known.type == PropertyType::Choice ||
            known.type == PropertyType::Color)
            appendString(json, property.value);
        return readPropertyValue(known, json.empty() ? property.value : json);
    }

    /// Sets the fields that `fieldFor` names, in the table's order, and returns the other properties.
    template <class Owner, class IdFor>
    CustomProperties apply(Owner& owner, CustomProperties properties, const IdFor& idFor)
    {
        std::vector<std::pair<PropertyId, CustomProperty*>> wanted;
        CustomProperties rest;
        for (CustomProperty& property : properties) {
            if (const std::optional<PropertyId> id = idFor(property.name))
                wanted.emplace_back(*id, &property);
            else
                rest.push_back(std::move(property));
        }
        std::sort(wanted.begin(), wanted.end());
        for (const auto& [id, property] : wanted) {
            const PropertyInfo<Owner>& known = propertyOf<Owner>(id);
            try {
                if (known.applies(owner)) {
                    known.set(owner, valueOf(known, *property));
                    continue;
                }
            } catch (const bricks::Error& error) {
                noteOnce(m_notes, tr("%1 was kept as a custom property: %2")
                                      .arg(quote(toQString(property->name)), describe(error)));
            }
            rest.push_back(std::move(*property));
        }
        for (CustomProperty& property : rest) {
            if (m_isOurs)
                takePrefix(property.name, customPrefix);
        }
        sortByName(rest);
        rest.erase(
            std::unique(rest.begin(), rest.end(),
                        [](const CustomProperty& a, const CustomProperty& b) { return a.name == b.name; }),
            rest.end());
        return rest;
    }

    /// Takes out the properties that tell a brick's type by a flag, or by a negative number of hits.
    void takeTypeFlags(Object& brick, CustomProperties& properties)
    {
        std::erase_if(properties, [&](const CustomProperty& property) {
            const std::optional<PropertyId> known = m_mapping.properties[property.name];
            const bool isFlag =
                known == PropertyId::Type && (property.value == "true" || property.value == "false");
            const bool isEndless = known == PropertyId::Hits && QByteArrayView(property.value).toDouble() < 0;
            if (isFlag)
                brick.type = typeFromFlag(property.name, property.value == "true").value_or(brick.type);
            if (isEndless)
                brick.type = BrickType::Metal;
            return isFlag || isEndless;
        });
    }

    /// Returns the type of brick that it became in the end.
    BrickType addObject(Item& item, Meaning meaning, bool holdsBonus)
    {
        Object object = item.object;
        object.kind = meaning.kind;
        object.type = meaning.type;
        if (object.kind == Kind::Brick && !m_isOurs)
            takeTypeFlags(object, item.properties);
        if ((object.kind == Kind::Marker && !m_isOurs) || holdsBonus)
            object.drop =
                guessPowerUp(item.className).value_or(guessPowerUp(item.name).value_or(PowerUp::Random));
        if (!item.className.empty() && !isSameName(item.className, info(object.kind).key))
            item.properties.push_back({"class", item.className});
        CustomProperties custom = apply(object, std::move(item.properties),
                                        [&](const std::string& name) { return m_mapping.properties[name]; });
        if (!custom.empty())
            object.details.edit().properties = std::move(custom);
        if (object.ownColor == object.defaultColor())
            object.ownColor.reset();

        if (object.isDecoration())
            item.colliders.clear();
        // What is hit or caught as one thing must stay one object.
        const bool mayBeSeveral = object.kind == Kind::Wall || object.kind == Kind::Hazard;
        if (item.colliders.size() > 1 && !mayBeSeveral)
            noteOnce(m_notes,
                     tr("Tiles with several collision shapes became boxes, except walls and hazards."));
        if (item.colliders.empty() || (item.colliders.size() > 1 && !mayBeSeveral))
            return m_level.objects.emplace_back(std::move(object)).type;
        for (const Object& collider : item.colliders) {
            object.setImage({}); // The collider's own picture is flipped already.
            object.setImage(collider.image());
            object.shape = collider.shape;
            object.position = collider.position;
            object.rotation = collider.rotation;
            m_level.objects.push_back(object);
        }
        return object.type;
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
            const CustomProperties& custom = object.details->properties;
            return object.kind == Kind::Marker && object.drop == PowerUp::None &&
                   std::all_of(custom.begin(), custom.end(),
                               [](const CustomProperty& property) { return property.name == "class"; });
        });
    }

    template <class Owner>
    void applyByPath(Owner& owner, CustomProperties properties)
    {
        owner.properties =
            apply(owner, std::move(properties), [this](const std::string& name) -> std::optional<PropertyId> {
                for (const PropertyInfo<Owner>& known : propertiesOf<Owner>()) {
                    if (known.path() == name && known.type != PropertyType::Properties &&
                        (m_isOurs || (known.presence != Presence::Required && !isAsset(known.type))))
                        return known.id;
                }
                return std::nullopt;
            });
    }

    void readLogicProperty(const std::string& json)
    {
        try {
            m_level.logic = readLogic(json);
        } catch (const bricks::Error& error) {
            m_map.fail(
                m_map.root(),
                tr("The property %1 is damaged: %2").arg(quote(toQString(logicProperty)), describe(error)));
        }
        // All of a group may have been deleted in Tiled.
        if (const auto dropped = static_cast<int>(dropDanglingTriggers(m_level.logic, m_level.objects));
            dropped > 0)
            m_notes.append(tr("%Ln trigger(s) were left out, since their groups are no longer in the map.",
                              nullptr, dropped));
    }

    void readMapProperties()
    {
        CustomProperties ofPack;
        CustomProperties ofLevel;
        if (m_isOurs) {
            unwrap(m_mapProperties);
            std::erase_if(m_mapProperties,
                          [](const CustomProperty& property) { return property.name == assetsProperty; });
        }
        if (const auto logic = std::ranges::find(m_mapProperties, logicProperty, &CustomProperty::name);
            m_isOurs && logic != m_mapProperties.end()) {
            readLogicProperty(logic->value);
            m_mapProperties.erase(logic);
        }
        for (CustomProperty& property : m_mapProperties)
            (m_isOurs && takePrefix(property.name, packPrefix) ? ofPack : ofLevel).push_back(property);
        applyByPath(m_header, ofPack);
        applyByPath(m_level.settings, ofLevel);
        // The map's size counts only if it was changed in Tiled; the properties hold the exact one.
        Vec2& size = m_level.settings.size;
        if (m_isOurs &&
            scaled({std::ceil(size.x / m_cell.x), std::ceil(size.y / m_cell.y)}, m_cell) != sizeOf(m_map))
            size = Rect{{80, 80}, {limits::coordinate, limits::coordinate}}.nearest(sizeOf(m_map));
    }

    Document m_map;
    QStringList& m_notes;
    Vec2 m_cell;
    CustomProperties m_mapProperties;
    bool m_isOurs = false;
    ImportMapping m_mapping;
    PlayersPieces m_pieces;
    QStringList m_summary;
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
