#include "document/search.h"

#include "bricks/names.h"
#include "document/edit.h"
#include "wording/labels.h"

#include <unordered_set>

namespace bw::search {
namespace {

struct Search {
    Q_DECLARE_TR_FUNCTIONS(Search)
};

ObjectIds matchesIn(const EditableLevel& level, const ObjectFilter& filter)
{
    ObjectIds found;
    std::ranges::copy_if(level.ids(), std::back_inserter(found),
                         [&](ObjectId id) { return filter.matches(level.object(id)); });
    return found;
}

/// Objects are similar if this is equal.
std::uint64_t sortOf(const Object& object)
{
    std::uint64_t key = object.color().rgb;
    for (const auto part : {static_cast<std::uint8_t>(object.kind), static_cast<std::uint8_t>(object.type),
                            static_cast<std::uint8_t>(object.drop), object.hits})
        key = key << 8 | part;
    return object.details.isSet() && object.image() ? key ^ object.image().data()->hash : key;
}

QString describeSort(const Object& object)
{
    QStringList parts{label(object.kind).name};
    if (object.type != BrickType::Normal)
        parts.append(label(object.type).name);
    parts.append(toQString(object.image() ? object.image().name() : colorName(object.color())));
    if (object.kind == Kind::Brick)
        parts.append(Search::tr("%Ln hit(s)", nullptr, object.hits));
    if (object.canHoldDrop())
        parts.append(object.drop == PowerUp::None ? Search::tr("no power-up") : label(object.drop).name);
    return parts.join(", ");
}

} // namespace

std::vector<Matches> count(const Document& document, const ObjectFilter& filter, Scope scope)
{
    std::vector<Matches> all;
    for (std::size_t i = 0; i < document.levels().size(); ++i) {
        if (scope == Scope::Level && i != document.currentIndex())
            continue;
        std::size_t found = 0;
        document.levels()[i]->forEachObject(
            [&](const Object& object) { found += filter.matches(object) ? 1 : 0; });
        if (found > 0)
            all.push_back({i, found});
    }
    return all;
}

void select(Document& document, const ObjectFilter& filter)
{
    const EditableLevel& level = document.level();
    ObjectIds found = matchesIn(level, filter);
    const auto guarded = std::erase_if(found, [&](ObjectId id) { return !isEditable(level.object(id)); });
    document.setEnteredGroup(GroupId::None, std::move(found));
    if (guarded > 0)
        document.announce(Search::tr("%Ln locked or hidden object(s) were not selected.", nullptr,
                                     static_cast<int>(guarded)));
}

void change(Document& document, const ObjectFilter& filter, Scope scope,
            const std::map<PropertyId, PropertyValue>& values)
{
    // The table's order sets the kind first, which decides what else applies.
    std::vector<std::pair<const PropertyInfo<Object>*, PropertyValue>> settings;
    for (const PropertyInfo<Object>& property : propertiesOf<Object>()) {
        if (values.contains(property.id))
            settings.emplace_back(&property, values.at(property.id));
    }
    Edit edit(document, Search::tr("Change all that were found"));
    int changed = 0;
    for (const Matches& matches : count(document, filter, scope)) {
        Edit& part = edit.in(document.levels()[matches.level]);
        part.modify(matchesIn(part.level(), filter), [&](Object& object) {
            const Object before = object;
            for (const auto& [property, value] : settings) {
                if (property->applies(object))
                    property->set(object, value);
            }
            changed += object != before ? 1 : 0;
        });
    }
    edit.announce(Search::tr("Changed %Ln object(s).", nullptr, changed));
    edit.commit();
}

void selectSimilar(Document& document)
{
    const EditableLevel& level = document.level();
    if (level.selection().empty())
        return;
    std::unordered_set<std::uint64_t> sorts;
    for (const ObjectId id : level.selection())
        sorts.insert(sortOf(level.object(id)));
    ObjectIds found;
    std::ranges::copy_if(level.ids(), std::back_inserter(found), [&](ObjectId id) {
        const Object& object = level.object(id);
        return isEditable(object) && level.isInEnteredGroup(object) && sorts.contains(sortOf(object));
    });
    const QString matched =
        sorts.size() == 1
            ? describeSort(level.object(level.selection().front()))
            : Search::tr("%L1 sorts, each by kind, type, colour, hits and power-up").arg(sorts.size());
    const auto total = static_cast<int>(found.size());
    document.select(std::move(found));
    document.announce(Search::tr("Selected %Ln object(s): %1", nullptr, total).arg(matched));
}

} // namespace bw::search
