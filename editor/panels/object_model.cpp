#include "panels/object_model.h"

#include "document/group_queries.h"
#include "document/grouping.h"
#include "render/pictures.h"
#include "wording/labels.h"
#include "wording/logic_text.h"

#include <QIcon>
#include <QPixmap>
#include <QPixmapCache>

namespace bw {
namespace {

/// An object's name is this custom property, which is also where a Tiled object's name goes.
constexpr std::string_view nameKey = "name";

std::string_view ownNameOf(const Object& object)
{
    const CustomProperties& properties = object.details->properties;
    const auto found = std::ranges::find(properties, nameKey, &CustomProperty::name);
    return found == properties.end() ? std::string_view() : found->value;
}

QString titleOf(const Object& object)
{
    if (const std::string_view own = ownNameOf(object); !own.empty())
        return toQString(own).simplified();
    QString title = label(object.kind).name;
    if (object.type != BrickType::Normal)
        title += " (" + label(object.type).name + u')';
    return object.drop == PowerUp::None ? title : title + " · " + label(object.drop).name;
}

ObjectIds topFirst(const ObjectIds& ids)
{
    return {ids.rbegin(), ids.rend()};
}

QPixmap pictureOf(const Object& object)
{
    const QString key =
        QString::asprintf("object %d %d %d %x", static_cast<int>(object.kind), static_cast<int>(object.type),
                          static_cast<int>(object.shape.type()), object.color().rgb);
    QPixmap picture;
    if (QPixmapCache::find(key, &picture))
        return picture;
    Object sample{Shape::box({30, 20}).converted(object.shape.type()), {}, 0, object.kind, object.type};
    sample.ownColor = object.ownColor;
    picture = QPixmap::fromImage(renderObject(sample, 32));
    QPixmapCache::insert(key, picture);
    return picture;
}

} // namespace

void ObjectModel::setController(PackController& controller)
{
    m_controller.reset(controller);
    m_listed = nullptr;
}

void ObjectModel::addRows(const GroupNode& group, int depth, std::vector<Row>& rows) const
{
    rows.push_back({group.id, depth});
    if (!isExpanded(group.id))
        return;
    std::set<const GroupNode*> listed;
    for (auto member = group.members.rbegin(); member != group.members.rend(); ++member) {
        const auto id = static_cast<ObjectId>(*member);
        if (const GroupNode* inner = unitOf(level(), level().object(id), group.id); !inner)
            rows.push_back({id, depth + 1});
        else if (listed.insert(inner).second)
            addRows(*inner, depth + 1, rows);
    }
}

/// The groups come first, since a few of them would be lost among many bricks.
std::vector<ObjectModel::Row> ObjectModel::nestedRows() const
{
    std::vector<const GroupNode*> groups;
    for (const GroupNode& group : level().groups().nodes()) {
        if (!group.outer && !group.members.empty())
            groups.push_back(&group);
    }
    const auto topOf = [this](const GroupNode* group) {
        return level().slot(static_cast<ObjectId>(group->members.back())).order;
    };
    std::sort(groups.begin(), groups.end(),
              [&](const GroupNode* a, const GroupNode* b) { return topOf(a) > topOf(b); });
    std::vector<Row> rows;
    rows.reserve(level().count());
    for (const GroupNode* group : groups)
        addRows(*group, 0, rows);
    for (const ObjectId id : topFirst(level().ids())) {
        if (level().object(id).group() == GroupId::None)
            rows.push_back({id});
    }
    return rows;
}

std::vector<ObjectModel::Row> ObjectModel::filteredRows() const
{
    std::vector<Row> rows;
    for (const GroupNode& group : level().groups().nodes()) {
        if (!group.members.empty() && groupTitle(group).contains(m_filter, Qt::CaseInsensitive))
            addRows(group, 0, rows);
    }
    // Objects without a name have few titles between them.
    std::map<std::tuple<Kind, BrickType, PowerUp>, bool> known;
    for (const ObjectId id : topFirst(level().ids())) {
        const Object& object = level().object(id);
        const auto matches = [&] { return titleOf(object).contains(m_filter, Qt::CaseInsensitive); };
        const std::tuple sort(object.kind, object.type, object.drop);
        const bool isNamed = !ownNameOf(object).empty();
        if (!isNamed && !known.contains(sort))
            known[sort] = matches();
        if (isNamed ? matches() : known[sort])
            rows.push_back({id});
    }
    return rows;
}

void ObjectModel::refresh()
{
    const bool isOtherLevel = std::exchange(m_listed, &level()) != &level();
    if (isOtherLevel)
        m_expanded.clear();
    std::vector<Row> rows = m_filter.isEmpty() ? nestedRows() : filteredRows();
    if (!isOtherLevel && rows.size() == m_rows.size()) {
        m_rows = std::move(rows);
        if (!m_rows.empty())
            emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        return;
    }
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

void ObjectModel::setFilter(const QString& text)
{
    m_filter = text.simplified();
    refresh();
}

void ObjectModel::setExpanded(GroupId group, bool expanded)
{
    if (expanded ? m_expanded.insert(group).second : m_expanded.erase(group) > 0)
        refresh();
}

const GroupNode* ObjectModel::groupAt(int index) const
{
    const auto* id = std::get_if<GroupId>(&row(index).subject);
    return id && m_listed == &level() ? level().groups().find(*id) : nullptr;
}

const Object* ObjectModel::objectAt(int index) const
{
    const auto* id = std::get_if<ObjectId>(&row(index).subject);
    const bool exists = id && m_listed == &level() && static_cast<std::size_t>(*id) < level().slotCount() &&
                        level().slot(*id).used;
    return exists ? &level().object(*id) : nullptr;
}

ObjectIds ObjectModel::objectsAt(int index) const
{
    if (const GroupNode* group = groupAt(index))
        return membersOf(*group);
    return objectAt(index) ? ObjectIds{std::get<ObjectId>(row(index).subject)} : ObjectIds();
}

template <class Test>
bool ObjectModel::holdsForAll(int index, const Test& test) const
{
    const GroupNode* group = groupAt(index);
    if (!group)
        return objectAt(index) && test(std::get<ObjectId>(row(index).subject));
    return !group->members.empty() && std::ranges::all_of(group->members, [&](std::size_t member) {
        return test(static_cast<ObjectId>(member));
    });
}

bool ObjectModel::isSelected(int index) const
{
    return holdsForAll(index, [this](ObjectId id) { return level().isSelected(id); });
}

bool ObjectModel::isHidden(int index) const
{
    return holdsForAll(index, [this](ObjectId id) { return level().object(id).details->hidden; });
}

bool ObjectModel::isLocked(int index) const
{
    return holdsForAll(index, [this](ObjectId id) { return level().object(id).details->locked; });
}

int ObjectModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

Qt::ItemFlags ObjectModel::flags(const QModelIndex& item) const
{
    return item.column() == NameColumn ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable
                                       : Qt::ItemIsEnabled;
}

QVariant ObjectModel::data(const QModelIndex& item, int role) const
{
    if (item.column() != NameColumn) {
        if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)
            return {};
        if (item.column() == EyeColumn)
            return isHidden(item.row()) ? tr("Hidden in the editor") : tr("Shown");
        return isLocked(item.row()) ? tr("Locked") : tr("Not locked");
    }
    const GroupNode* group = groupAt(item.row());
    const Object* object = objectAt(item.row());
    if (role == Qt::DisplayRole && group)
        return groupTitle(*group) + QStringLiteral("  (%L1)").arg(group->members.size());
    if (role == Qt::DisplayRole && object) {
        const QString place =
            QStringLiteral("  %1, %2").arg(qRound(object->position.x)).arg(qRound(object->position.y));
        return ownNameOf(*object).empty() ? titleOf(*object) + place : titleOf(*object);
    }
    if (role == Qt::EditRole && (group || object))
        return toQString(group ? group->name : ownNameOf(*object));
    if (role == Qt::DecorationRole && object)
        return QIcon(pictureOf(*object));
    return {};
}

bool ObjectModel::setData(const QModelIndex& item, const QVariant& value, int /*role*/)
{
    const std::string name = value.toString().simplified().toStdString();
    Edit edit(m_controller->document(), tr("Rename"));
    if (const GroupNode* group = groupAt(item.row())) {
        grouping::changeGroup(edit, group->id, [&](Group& entry) { entry.name = name; });
    } else {
        edit.modify(objectsAt(item.row()), [&](Object& object) {
            CustomProperties& properties = object.details.edit().properties;
            std::erase_if(properties,
                          [](const CustomProperty& property) { return property.name == nameKey; });
            if (!name.empty())
                properties.push_back({std::string(nameKey), name});
            sortByName(properties);
        });
    }
    edit.commit();
    return true;
}

} // namespace bw
