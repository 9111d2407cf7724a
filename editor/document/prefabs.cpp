#include "document/prefabs.h"

#include "document/group_queries.h"
#include "document/grouping.h"
#include "document/instances.h"
#include "document/prefab_sync.h"
#include "wording/labels.h"

namespace bw::prefabs {
namespace {

struct Prefabs {
    Q_DECLARE_TR_FUNCTIONS(Prefabs)
};

bool isInstanceOf(const Group& group, const std::string& name)
{
    return group.pattern.isInstance() && group.pattern.prefab == name;
}

void changeInstances(Edit& edit, const std::string& name, const std::function<void(Pattern&)>& change)
{
    const auto isWanted = [&](const Group& group) { return isInstanceOf(group, name); };
    for (const auto& level : edit.document().levels()) {
        if (std::ranges::none_of(level->logic().groups, isWanted))
            continue;
        Logic logic = level->logic();
        for (Group& group : logic.groups) {
            if (isWanted(group))
                change(group.pattern);
        }
        edit.in(level).setLogic(std::move(logic));
    }
}

} // namespace

void make(Document& document, const QString& name)
{
    const EditableLevel& level = document.level();
    if (level.selection().empty())
        return;
    if (instanceRound(level.groups().find(level.enteredGroup())))
        return document.refuse(Prefabs::tr("A prefab cannot hold another. Leave this one first."));
    Edit edit(document, Prefabs::tr("Make a prefab"));
    PackHeader header = document.header();
    Pattern pattern;
    pattern.type = PatternType::Prefab;
    pattern.prefab = unusedPrefabName(header, name.simplified().toStdString());
    pattern.position = tidy(level.selectionBounds().centre());
    const GroupId id = grouping::makeGroup(edit, ObjectIds(level.selection()));
    grouping::changeGroup(edit, id, [&](Group& group) { group.pattern = pattern; });
    if (const GroupNode* instance = level.groups().find(id); instance && !instance->members.empty()) {
        header.prefabs.push_back(
            {pattern.prefab, std::make_shared<const Level>(contentOf(level, *instance))});
        numberParts(edit, id);
        edit.setHeader(std::move(header));
    }
    edit.announce(Prefabs::tr("%1 is in the palette now. Click it there to place another.")
                      .arg(toQString(pattern.prefab)));
    edit.commit();
}

void detachSelection(Document& document)
{
    const EditableLevel& level = document.level();
    std::vector<GroupId> groups;
    for (const GroupNode* group : outermostGroupsWithin(level, level.selection())) {
        if (group->pattern.type != PatternType::None)
            groups.push_back(group->id);
    }
    if (const GroupNode* holder = instanceRound(commonGroup(level, level.selection()));
        groups.empty() && holder)
        groups.push_back(holder->id);
    if (groups.empty())
        return document.refuse(Prefabs::tr("Select an instance of a prefab, or a pattern, first."));
    Edit edit(document, Prefabs::tr("Detach"));
    detach(edit, groups);
    edit.commit();
}

void rename(Document& document, const std::string& name, const QString& newName)
{
    const std::string wanted = newName.simplified().toStdString();
    PackHeader header = document.header();
    if (wanted.empty() || wanted == name || !header.findPrefab(name))
        return;
    if (header.findPrefab(wanted))
        return document.refuse(Prefabs::tr("Another prefab is named %1.").arg(toQString(wanted)));
    Edit edit(document, Prefabs::tr("Rename the prefab"));
    changeInstances(edit, name, [&](Pattern& pattern) { pattern.prefab = wanted; });
    std::ranges::find(header.prefabs, name, &Prefab::name)->name = wanted;
    edit.setHeader(std::move(header));
    edit.commit();
}

void remove(Document& document, const std::string& name)
{
    Edit edit(document, Prefabs::tr("Delete the prefab"));
    if (const int count = countInstances(document, name); count > 0)
        edit.announce(Prefabs::tr("Its %Ln instance(s) stayed, as plain groups.", nullptr, count));
    changeInstances(edit, name, [](Pattern& pattern) { pattern = {}; });
    PackHeader header = document.header();
    std::erase_if(header.prefabs, [&](const Prefab& prefab) { return prefab.name == name; });
    edit.setHeader(std::move(header));
    edit.commit();
}

int countInstances(const Document& document, const std::string& name)
{
    std::ptrdiff_t count = 0;
    for (const auto& level : document.levels())
        count += std::ranges::count_if(level->logic().groups,
                                       [&](const Group& group) { return isInstanceOf(group, name); });
    return static_cast<int>(count);
}

} // namespace bw::prefabs
