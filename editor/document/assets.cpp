#include "document/assets.h"

#include "document/from_picture.h"
#include "level/asset_uses.h"
#include "media/qt_pixels.h"
#include "media/texture.h"
#include "wording/labels.h"

namespace bw::assets {
namespace {

struct Assets {
    Q_DECLARE_TR_FUNCTIONS(Assets)
};

ObjectIds usersIn(const EditableLevel& level, const std::string& name)
{
    ObjectIds ids;
    std::ranges::copy_if(level.ids(), std::back_inserter(ids),
                         [&](ObjectId id) { return level.object(id).image().name() == name; });
    return ids;
}

/// The level need not be open.
bool isShownIn(const EditableLevel& level, const std::string& name)
{
    bool isShown = false;
    level.forEachObject([&](const Object& object) { isShown = isShown || object.image().name() == name; });
    return isShown;
}

/// Returns whether there were any.
bool removeDecorationsFromPrefabs(PackHeader& header, const std::string& name)
{
    bool anyRemoved = false;
    for (Prefab& prefab : header.prefabs) {
        Level content = *prefab.content;
        if (std::erase_if(content.objects, [&](const Object& object) {
                return object.isDecoration() && object.image().name() == name;
            }) == 0)
            continue;
        anyRemoved = true;
        std::ignore = dropDanglingTriggers(content.logic, content.objects);
        prefab.content = std::make_shared<const Level>(std::move(content));
    }
    std::erase_if(header.prefabs, [](const Prefab& prefab) { return prefab.content->objects.empty(); });
    return anyRemoved;
}

/// Puts another asset, or none, in the place of this one, all over the pack.
void exchangeEverywhere(Document& document, const QString& text, const std::string& name, const Asset& other)
{
    const AssetExchange exchange = [&](const Asset& asset) { return asset.name() == name ? other : asset; };
    Edit edit(document, text, Edit::Locks::Ignore);
    PackHeader header = document.header();
    header.assets.remove(name);
    if (other)
        header.assets.insert(other);
    bool wasUsed = !other && removeDecorationsFromPrefabs(header, name);
    wasUsed |= exchangeAssets(header, exchange);
    edit.setHeader(std::move(header));
    for (const auto& level : document.levels()) {
        LevelSettings settings = level->settings();
        const bool isInSettings = exchangeAssets(settings, exchange);
        if (!isInSettings && !isShownIn(*level, name)) // Such a level need not be unpacked.
            continue;
        wasUsed = true;
        Edit& part = edit.in(level);
        if (isInSettings)
            part.setSettings(std::move(settings));
        ObjectIds users = usersIn(part.level(), name);
        part.modify(users, [&](Object& object) { object.setImage(other); });
        std::erase_if(users, [&](ObjectId id) { return other || !part.level().object(id).isDecoration(); });
        part.remove(users);
    }
    if (!other && wasUsed)
        edit.announce(
            Assets::tr("Removed \"%1\" from all that used it. Undo brings it back.").arg(toQString(name)));
    edit.commit();
}

/// Returns the size at which the picture's longer side has this length.
Vec2 sizeWithSide(Vec2 size, double side)
{
    const Vec2 fitted = size * (side / std::max(size.x, size.y));
    return {std::max(std::round(fitted.x), 1.0), std::max(std::round(fitted.y), 1.0)};
}

} // namespace

std::map<std::string, Uses> usesIn(const Document& document)
{
    std::map<std::string, Uses> all;
    const PackHeader& header = document.header();
    if (header.assets.all().empty())
        return all;
    if (header.cover)
        all[header.cover.name()].isCover = true;
    for (const Prefab& prefab : header.prefabs) {
        for (const Object& object : prefab.content->objects) {
            if (object.image() && std::ranges::count(all[object.image().name()].prefabs, prefab.name) == 0)
                all[object.image().name()].prefabs.push_back(prefab.name);
        }
    }
    for (std::size_t i = 0; i < document.levels().size(); ++i) {
        const EditableLevel& level = *document.levels()[i];
        for (const PropertyInfo<LevelSettings>& property : propertiesOf<LevelSettings>()) {
            if (const Asset asset =
                    isAsset(property.type) ? std::get<Asset>(property.get(level.settings())) : Asset())
                all[asset.name()].levels[i].settings.push_back(property.id);
        }
        level.forEachObject([&](const Object& object) {
            if (object.details.isSet() && object.image())
                ++all[object.image().name()].levels[i].objects;
        });
    }
    return all;
}

void selectUsers(Document& document, const std::string& name)
{
    ObjectIds ids = usersIn(document.level(), name);
    std::erase_if(ids, [&](ObjectId id) { return !isEditable(document.level().object(id)); });
    document.setEnteredGroup(GroupId::None, std::move(ids));
}

void add(Document& document, const std::vector<Asset>& added)
{
    PackHeader header = document.header();
    for (const Asset& asset : added)
        header.assets.adopt(asset);
    if (header == document.header())
        return document.announce(Assets::tr("The pack has that already."));
    Edit edit(document, Assets::tr("Add assets"));
    edit.setHeader(std::move(header));
    edit.commit();
}

void replace(Document& document, const std::string& name, const Asset& other)
{
    Q_ASSERT(document.header().assets.find(name).medium() == other.medium());
    exchangeEverywhere(document, Assets::tr("Replace an asset"), name, other.renamed(name));
}

void rename(Document& document, const std::string& name, const QString& newName)
{
    const std::string wanted = newName.simplified().toStdString();
    if (wanted.empty() || wanted == name)
        return;
    if (document.header().assets.find(wanted))
        return document.refuse(Assets::tr("Another asset has that name."));
    exchangeEverywhere(document, Assets::tr("Rename an asset"), name,
                       document.header().assets.find(name).renamed(wanted));
}

void remove(Document& document, const std::string& name)
{
    exchangeEverywhere(document, Assets::tr("Remove an asset"), name, {});
}

void useInLevels(Document& document, PropertyId property, const Asset& asset)
{
    Q_ASSERT(mediumOf(propertyOf<LevelSettings>(property).type) == asset.medium());
    Edit edit(document, Assets::tr("Use \"%1\"").arg(toQString(asset.name())));
    for (const std::size_t index : LevelIndices(document.selectedLevels())) {
        LevelSettings settings = document.levels()[index]->settings();
        propertyOf<LevelSettings>(property).set(settings, asset);
        edit.in(document.levels()[index]).setSettings(std::move(settings));
    }
    edit.commit();
}

void useAsCover(Document& document, const Asset& picture)
{
    PackHeader header = document.header();
    header.cover = picture;
    document.setHeader(std::move(header));
}

void useAsLook(Document& document, const ObjectIds& ids, const Asset& picture, Outline outline)
{
    std::map<double, Shape> traced; // Tracing takes a while, and most objects have one of a few sizes.
    Edit edit(document, Assets::tr("Use \"%1\"").arg(toQString(picture.name())));
    edit.modify(ids, [&](Object& object) {
        object.setImage({});
        object.setImage(picture);
        if (outline == Outline::Kept)
            return;
        const double side = std::max(object.shape.size().x, object.shape.size().y);
        if (!traced.contains(side))
            traced[side] = shapeOfPicture(
                toQt(textureOf(picture)->levels.front(), QImage::Format_ARGB32_Premultiplied), side);
        object.position = tidy(object.pose().toWorld(object.shape.localBounds().centre()));
        object.shape = traced[side];
    });
    edit.commit();
}

void place(Document& document, const Asset& picture, Kind kind, Vec2 position)
{
    const std::shared_ptr<const Texture> texture = textureOf(picture);
    const LevelSettings& settings = document.level().settings();
    const double own = std::max(texture->size().x, texture->size().y);
    const double largest = std::min(settings.size.x, settings.size.y) / (kind == Kind::Decoration ? 2.5 : 6);
    const double side = std::round(std::max(std::min(own, largest), std::min(settings.grid.x, largest)));
    Object object;
    object.setKind(kind);
    object.setImage(picture);
    object.position = {std::round(position.x), std::round(position.y)};
    object.shape =
        kind == Kind::Decoration
            ? Shape::box(sizeWithSide(texture->size(), side))
            : shapeOfPicture(toQt(texture->levels.front(), QImage::Format_ARGB32_Premultiplied), side);
    Edit edit(document, Assets::tr("Add a picture"));
    if (const std::optional<ObjectId> id = edit.add(std::move(object)))
        edit.select({*id});
    edit.commit();
}

} // namespace bw::assets
