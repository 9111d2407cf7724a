#include "document/prefab_sync.h"

#include "document/group_queries.h"
#include "document/instances.h"
#include "level/limits.h"
#include "wording/labels.h"

namespace bw {
namespace {

struct PrefabSync {
    Q_DECLARE_TR_FUNCTIONS(PrefabSync)
};

bool isInstanceEntry(const Group& group)
{
    return group.pattern.isInstance();
}

/// Returns the instances that have members, and lie in no other. With a name, it returns only that prefab's.
std::vector<const GroupNode*> instancesIn(EditableLevel& level, std::optional<std::string_view> name = {})
{
    const auto isWanted = [&](const Group& group) {
        return isInstanceEntry(group) && name.value_or(group.pattern.prefab) == group.pattern.prefab;
    };
    if (std::ranges::none_of(level.logic().groups, isWanted))
        return {};
    level.open();
    std::vector<const GroupNode*> instances;
    for (const GroupNode& group : level.groups().nodes()) {
        if (isWanted(group) && !group.members.empty() && instanceRound(&group) == &group)
            instances.push_back(&group);
    }
    return instances;
}

/// Returns the name under which the header has this content, after adding it if need be.
std::string adopt(PackHeader& header, const std::string& name, Level content)
{
    for (const Prefab& prefab : header.prefabs) {
        if (prefab.name.starts_with(name) && areAlike(*prefab.content, content))
            return prefab.name;
    }
    header.prefabs.push_back(
        {unusedPrefabName(header, name), std::make_shared<const Level>(std::move(content))});
    return header.prefabs.back().name;
}

/// Links the instances to the header's prefabs, and returns the logic that says so.
Logic adoptInstances(PackHeader& header, const EditableLevel& level,
                     const std::vector<const GroupNode*>& instances)
{
    Logic logic = level.logic();
    for (const GroupNode* instance : instances) {
        Pattern& pattern = logic.groups[instance->index].pattern;
        Level content = contentOf(level, *instance);
        const bool fits = fitsInFile(content);
        if (fits)
            pattern.prefab = adopt(header, pattern.prefab, std::move(content));
        if (!fits || header.prefabs.size() > limits::prefabs)
            pattern = {};
        header.prefabs.resize(std::min(header.prefabs.size(), limits::prefabs));
    }
    return logic;
}

/// Returns the groups that have come, gone or changed, with those round them. Names do not count, and neither
/// does what an instance has for itself, such as a path.
std::set<GroupId> groupsChangedBetween(const std::vector<Group>& before, const std::vector<Group>& now)
{
    const auto differ = [](Group old, const Group& group) {
        old.name = group.name;
        return isInstanceEntry(group) ? old.pattern != group.pattern || old.parent != group.parent
                                      : old != group;
    };
    std::set<GroupId> changed;
    const auto [old, fresh] = std::mismatch(before.begin(), before.end(), now.begin(), now.end());
    std::map<GroupId, const Group*> unmatched;
    std::for_each(old, before.end(), [&](const Group& group) { unmatched[group.id] = &group; });
    std::for_each(fresh, now.end(), [&](const Group& group) {
        const auto found = unmatched.find(group.id);
        if (found != unmatched.end() && (*found->second == group || !differ(*found->second, group)))
            unmatched.erase(found);
        else
            changed.insert({group.id, group.parent});
    });
    for (const auto& [id, group] : unmatched)
        changed.insert({id, group->parent});
    return changed;
}

/// Returns the triggers of both lists, but for the start and the end that they share.
std::vector<Trigger> triggersChangedBetween(std::span<const Trigger> before, std::span<const Trigger> now)
{
    for (; !before.empty() && !now.empty() && before.front() == now.front(); now = now.subspan(1))
        before = before.subspan(1);
    for (; !before.empty() && !now.empty() && before.back() == now.back(); now = now.first(now.size() - 1))
        before = before.first(before.size() - 1);
    std::vector<Trigger> changed(before.begin(), before.end());
    changed.insert(changed.end(), now.begin(), now.end());
    return changed;
}

bool differOnlyInFlags(const Slot& before, const Slot& now)
{
    const Details& flags = *now.object.details;
    if (before.object.details->locked == flags.locked && before.object.details->hidden == flags.hidden)
        return before == now;
    Slot same = before;
    same.object.details.edit().locked = flags.locked;
    same.object.details.edit().hidden = flags.hidden;
    return same == now;
}

/// Returns the instances whose content the edit may have changed.
std::set<GroupId> instancesTouchedBy(const Edit& edit)
{
    const EditableLevel& level = edit.level();
    const Changes& changes = edit.changes();
    const auto instanceOfGroup = [&](GroupId id) { return instanceRound(level.nesting().find(id)); };
    std::set<GroupId> groups;
    if (changes.logic) {
        groups = groupsChangedBetween(changes.logic->groups, level.logic().groups);
        for (const Trigger& trigger :
             triggersChangedBetween(changes.logic->triggers, level.logic().triggers)) {
            const GroupId first = needsSource(trigger.cause) ? trigger.source : trigger.target;
            const GroupId second = needsTarget(trigger.action) ? trigger.target : first;
            const GroupNode* instance = instanceOfGroup(first);
            if (instance && instance == instanceOfGroup(second) && instance->id != first &&
                instance->id != second)
                groups.insert(first);
        }
    }
    for (const auto& [id, entry] : changes.entries)
        groups.merge(groupsChangedBetween({entry}, {level.nesting().at(id)}));
    for (std::size_t i = 0; i < changes.ids.size() && !level.logic().groups.empty(); ++i) {
        const Slot& before = changes.contents[i];
        const Slot& now = level.slot(changes.ids[i]);
        if ((before.object.details.isSet() || now.object.details.isSet()) && !differOnlyInFlags(before, now))
            groups.insert({before.object.group(), now.object.group()});
    }
    std::set<GroupId> instances;
    for (const GroupId id : groups) {
        if (const GroupNode* instance = instanceOfGroup(id))
            instances.insert(instance->id);
    }
    return instances;
}

/// Returns the content as an instance of it would give it back. A file that was written by hand may differ.
std::shared_ptr<const Level> normalised(const Prefab& prefab)
{
    const Fragment instance = instanceOf(prefab);
    if (findFault(instance.groups))
        return prefab.content;
    EditableLevel level(std::make_shared<const Level>(instance.toLevel()));
    level.open();
    return std::make_shared<const Level>(contentOf(level, level.groups().at(instance.groups.back().id)));
}

class Sync {
public:
    explicit Sync(Edit& edit) : m_edit(edit) {}

    void run()
    {
        for (Edit* part : m_edit.parts())
            examine(*part);
        for (const auto& [name, edited] : m_edited)
            settle(name, edited);
        for (const auto& [part, instances] : m_detached) {
            detach(*part, instances);
            m_lost += static_cast<int>(instances.size());
        }
        if (m_lost > 0)
            m_edit.announce(
                PrefabSync::tr("%Ln instance(s) no longer matched their prefab, and became plain groups. "
                               "Undo links them again.",
                               nullptr, m_lost));
        if (m_lostTriggers > 0)
            m_edit.announce(PrefabSync::tr(
                "%Ln trigger(s) on other instances went with the group. Undo brings them back.", nullptr,
                m_lostTriggers));
    }

private:
    struct Edited {
        Edit* part;
        GroupId id;
        Level content;
        bool isEntered;
    };

    const PackHeader& header() const { return m_edit.document().header(); }

    void examine(Edit& part)
    {
        const EditableLevel& level = part.level();
        const std::optional<Logic>& before = part.changes().logic;
        const std::set<GroupId> touched = instancesTouchedBy(part);
        std::set<GroupId> known; // These of them were instances before the edit.
        std::map<GroupId, Pattern> earlier;
        for (const Group& group : before ? std::span(before->groups) : std::span<const Group>()) {
            if (!isInstanceEntry(group))
                continue;
            const GroupNode* now = level.nesting().find(group.id);
            if (!now || now->pattern != group.pattern)
                earlier[group.id] = group.pattern;
            if (touched.contains(group.id))
                known.insert(group.id);
            // Only stretching changes the objects as it ends an instance.
            m_lost += now && !isInstanceEntry(*now) && !part.changes().ids.empty() ? 1 : 0;
        }
        for (const auto& [id, entry] : part.changes().entries) {
            if (isInstanceEntry(entry) && level.nesting().at(id).pattern != entry.pattern)
                earlier[id] = entry.pattern;
        }
        std::vector<const GroupNode*> arrived;
        for (const GroupId id : touched) {
            const GroupNode& instance = level.groups().at(id);
            if (instance.members.empty())
                continue;
            const Prefab* prefab = header().findPrefab(instance.pattern.prefab);
            const bool isEntered = instanceRound(level.groups().find(level.enteredGroup())) == &instance;
            Level content = contentOf(level, instance);
            if (prefab && areAlike(content, *prefab->content,
                                   isEntered ? DrawingOrder::Matters : DrawingOrder::IsIgnored))
                continue;
            // From outside, a part of it may have been deleted, or have stayed behind as the rest moved.
            const bool isBroken =
                earlier.contains(id) || !fitsInFile(content) ||
                (prefab && !isEntered && content.objects.size() < prefab->content->objects.size());
            if (!prefab || (before && !known.contains(id)))
                arrived.push_back(&instance);
            else if (isBroken)
                m_detached[&part].push_back(id);
            else
                m_edited[prefab->name].push_back({&part, id, std::move(content), isEntered});
        }
        if (!arrived.empty())
            welcome(part, std::move(arrived));
    }

    /// An old copy from this pack catches up with its prefab. Any other brings its own.
    void welcome(Edit& part, std::vector<const GroupNode*> arrived)
    {
        std::map<std::string, std::vector<GroupId>> outdated;
        std::erase_if(arrived, [&](const GroupNode* instance) {
            const bool isOutdated =
                part.areCopiesFromThisPack() && header().findPrefab(instance->pattern.prefab);
            if (isOutdated)
                outdated[instance->pattern.prefab].push_back(instance->id);
            return isOutdated;
        });
        PackHeader grown = header();
        part.setLogic(adoptInstances(grown, part.level(), arrived));
        if (grown.prefabs.size() > header().prefabs.size()) {
            m_edit.announce(PrefabSync::tr("The palette has the prefab %1 now.")
                                .arg(toQString(grown.prefabs.back().name)));
            m_edit.setHeader(std::move(grown));
        }
        for (const auto& [name, instances] : outdated)
            refill(part, instances, *header().findPrefab(name)->content, true);
    }

    /// The entered instance has the say. Without one, more than half must agree.
    void settle(const std::string& name, const std::vector<Edited>& edited)
    {
        // This is the majority vote of Boyer and Moore.
        const Edited* leader = &edited.front();
        int lead = 0;
        for (const Edited& each : edited) {
            leader = lead == 0 ? &each : leader;
            lead += areAlike(each.content, leader->content) ? 1 : -1;
        }
        const auto entered = std::ranges::find(edited, true, &Edited::isEntered);
        const Edited& model = entered == edited.end() ? *leader : *entered;
        const auto agrees = [&](const Edited& each) { return areAlike(each.content, model.content); };
        const bool isDecided =
            entered != edited.end() || 2 * std::ranges::count_if(edited, agrees) > std::ssize(edited);
        std::set<std::pair<const EditableLevel*, GroupId>> settled;
        for (const Edited& each : edited) {
            settled.insert({&each.part->level(), each.id});
            if (!isDecided || !agrees(each))
                m_detached[each.part].push_back(each.id);
        }
        if (!isDecided)
            return;
        const std::shared_ptr<const Level> old = header().findPrefab(name)->content;
        const bool changesLogic = !areAlike(old->logic, model.content.logic);
        if (changesLogic)
            numberParts(*model.part, model.id);
        int count = static_cast<int>(edited.size());
        for (const auto& level : m_edit.document().levels()) {
            std::vector<GroupId> following;
            for (const GroupNode* instance : instancesIn(*level, name)) {
                if (settled.contains({level.get(), instance->id}))
                    continue;
                // One that was changed outside the editor must not lose that change.
                if (areAlike(contentOf(*level, *instance), *old))
                    following.push_back(instance->id);
                else
                    m_detached[&m_edit.in(level)].push_back(instance->id);
            }
            if (!following.empty())
                m_lostTriggers += refill(m_edit.in(level), following, model.content, changesLogic);
            count += static_cast<int>(following.size());
        }
        PackHeader changed = header();
        std::ranges::find(changed.prefabs, name, &Prefab::name)->content =
            std::make_shared<const Level>(model.content);
        m_edit.setHeader(std::move(changed));
        m_edit.announce(PrefabSync::tr("Changed the prefab %1, and its %Ln instance(s).", nullptr, count)
                            .arg(toQString(name)));
    }

    Edit& m_edit;
    std::map<std::string, std::vector<Edited>> m_edited;
    std::map<Edit*, std::vector<GroupId>> m_detached;
    int m_lost = 0;
    int m_lostTriggers = 0;
};

} // namespace

void syncPrefabs(Edit& edit)
{
    Sync(edit).run();
}

void adoptPrefabs(PackHeader& header, const EditableLevels& levels)
{
    for (const auto& level : levels) {
        const std::vector<const GroupNode*> instances = instancesIn(*level);
        if (instances.empty())
            continue;
        if (Logic logic = adoptInstances(header, *level, instances); logic != level->logic())
            level->swapLogic(logic);
    }
}

void preparePrefabs(PackHeader& header, const EditableLevels& levels)
{
    for (Prefab& prefab : header.prefabs)
        prefab.content = normalised(prefab);
    for (const auto& level : levels) {
        for (const Group& group : level->logic().groups) {
            const std::string& name = group.pattern.prefab;
            if (!isInstanceEntry(group) || name.empty() || header.findPrefab(name) ||
                header.prefabs.size() == limits::prefabs)
                continue;
            const std::vector<const GroupNode*> instances = instancesIn(*level, name);
            Level content = instances.empty() ? Level() : contentOf(*level, *instances.front());
            if (!content.objects.empty() && fitsInFile(content))
                header.prefabs.push_back({name, std::make_shared<const Level>(std::move(content))});
        }
    }
}

std::string unusedPrefabName(const PackHeader& header, const std::string& wanted)
{
    const std::string stem = wanted.empty() ? nameOf(PatternType::Prefab).toStdString() : wanted;
    std::string name = stem;
    for (int number = 2; header.findPrefab(name); ++number)
        name = stem + ' ' + std::to_string(number);
    return name;
}

} // namespace bw
