#include "document/clipboard.h"

#include "document/arrange.h"
#include "document/instances.h"
#include "document/placing.h"
#include "formats/bricks.h"
#include "formats/file_error.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace bw::clipboard {
namespace {

struct Clipboard {
    Q_DECLARE_TR_FUNCTIONS(Clipboard)
};

/// Remembers what the text cannot: how the objects stood to the rest of their level.
class CopiedData : public QMimeData {
public:
    Fragment links; ///< It has no objects, which are in the text.
    // These are set only by a cut.
    PortalCounts portalsLeft;
    std::vector<std::int32_t> orders; ///< There is one for each object, and a ring runs in this order.
};

const CopiedData* copiedData()
{
    return dynamic_cast<const CopiedData*>(QGuiApplication::clipboard()->mimeData());
}

std::unique_ptr<CopiedData> dataFor(const Fragment& fragment)
{
    auto data = std::make_unique<CopiedData>();
    data->links = {{}, fragment.groups, fragment.links, fragment.home};
    return data;
}

/// Returns false if the designer cancelled it.
bool put(const std::vector<const Level*>& levels, std::unique_ptr<QMimeData> data, TaskRunner& tasks)
{
    QByteArray text;
    const auto write = [&](TaskControl& control) {
        text = QByteArray::fromStdString(writeBricks({}, levels));
        control.check();
    };
    if (!tasks.run(Clipboard::tr("Copying"), write))
        return false;
    data->setData("text/plain", text);
    QGuiApplication::clipboard()->setMimeData(data.release());
    return true;
}

bool put(const Level& level, std::unique_ptr<QMimeData> data, TaskRunner& tasks)
{
    return put(std::vector{&level}, std::move(data), tasks);
}

/// Gives no levels if the designer cancelled it, or if the clipboard holds something else.
std::vector<Level> take(Document& document, TaskRunner& tasks, const QString& refusal)
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    QByteArray text = data ? data->data("text/plain") : QByteArray();
    std::vector<Level> levels;
    try {
        std::ignore = tasks.run(Clipboard::tr("Pasting"), [&](TaskControl& control) {
            levels = readBricks(std::move(text), control).pack.levels;
        });
    } catch (const FileError&) {
        document.refuse(refusal);
    }
    return levels;
}

/// Adds the portals whose pairs and rings are still as the cut left them, and takes them out of `objects`.
ObjectIds returnCutPortals(Edit& edit, std::vector<Object>& objects)
{
    const CopiedData* cut = copiedData();
    if (!cut || cut->links.home.lock().get() != &edit.level() || cut->orders.size() != objects.size())
        return {};
    PortalCounts then = cut->portalsLeft;
    PortalCounts now = countPortals(edit.level());
    ObjectIds added;
    std::vector<Object> others;
    for (std::size_t i = 0; i < objects.size(); ++i) {
        const int link = objects[i].details->link;
        // A pair or a ring that was cut whole is pasted like any copy.
        if (objects[i].kind != Kind::Portal || objects[i].group() != GroupId::None || then[link] == 0 ||
            then[link] != now[link]) {
            others.push_back(std::move(objects[i]));
        } else if (const auto id = edit.add(std::move(objects[i]))) {
            edit.setOrder(*id, cut->orders[i]);
            added.push_back(*id);
        }
    }
    objects = std::move(others);
    return added;
}

/// Moves objects whose place is taken, or lies outside the field, by whole cells of the grid.
void moveToFreePlace(Fragment& fragment, const EditableLevel& level, std::optional<Vec2> pointer)
{
    const std::vector<Object>& objects = fragment.objects;
    const Rect bounds = boundsOf(objects);
    const auto isTaken = [&](const Object& object) {
        const ObjectIds near = level.idsNear(object.bounds());
        return std::any_of(near.begin(), near.end(), [&](ObjectId id) {
            return level.object(id).position == object.position && level.isInEnteredGroup(level.object(id));
        });
    };
    if (!objects.empty() &&
        (std::all_of(objects.begin(), objects.end(), isTaken) || !level.settings().field().meets(bounds))) {
        const Vec2 cell = level.settings().grid;
        const Vec2 wanted =
            pointer ? *pointer - bounds.centre() : cell + level.settings().field().moveInside(bounds);
        Vec2 offset{std::round(wanted.x / cell.x) * cell.x, std::round(wanted.y / cell.y) * cell.y};
        if (offset == Vec2{})
            offset = cell;
        fragment.transform([offset](Object& object) { object.position = tidy(object.position + offset); });
    }
}

} // namespace

void copy(const Document& document, TaskRunner& tasks)
{
    if (document.level().selection().empty())
        return;
    const Fragment copied = Fragment::ofSelection(document);
    put(copied.toLevel(), dataFor(copied), tasks);
}

void cut(Document& document, TaskRunner& tasks)
{
    const EditableLevel& level = document.level();
    if (level.selection().empty())
        return;
    const Fragment taken = Fragment::ofSelection(document);
    auto data = dataFor(taken);
    data->portalsLeft = countPortals(level);
    for (const auto& [link, count] : countPortals(taken.objects))
        data->portalsLeft[link] -= count;
    for (const ObjectId id : arrange::selectionInOrder(level))
        data->orders.push_back(level.slot(id).order);
    if (put(taken.toLevel(), std::move(data), tasks))
        arrange::remove(document);
}

void paste(Document& document, TaskRunner& tasks, std::optional<Vec2> pointer)
{
    // This is taken first, since the clipboard may change while its text is read.
    const std::optional<Fragment> links = copiedData() ? std::optional(copiedData()->links) : std::nullopt;
    std::vector<Level> levels = take(document, tasks, Clipboard::tr("The clipboard holds no objects."));
    if (levels.empty())
        return;
    Fragment fragment = links ? *links : Fragment::of(std::move(levels.front()));
    if (links)
        fragment.objects = std::move(levels.front().objects);
    Edit edit(document, Clipboard::tr("Paste"));
    moveToFreePlace(fragment, edit.level(), pointer);
    const ObjectIds returned = returnCutPortals(edit, fragment.objects);
    const PortalCounts rings = countPortals(fragment.objects);
    ObjectIds added = addCopies(edit, std::move(fragment), rings);
    added.insert(added.end(), returned.begin(), returned.end());
    edit.select(std::move(added));
    edit.commit();
}

void copyPrefab(const Prefab& prefab, Vec2 position, TaskRunner& tasks)
{
    Fragment instance = instanceOf(prefab);
    instance.transform([position](Object& object) { object.position = tidy(object.position + position); });
    put(instance.toLevel(), std::make_unique<QMimeData>(), tasks);
}

void copyLevels(const Document& document, TaskRunner& tasks)
{
    LevelSnapshots snapshots;
    std::vector<const Level*> levels;
    for (const std::size_t index : document.selectedLevels())
        levels.push_back(snapshots.emplace_back(document.levels()[index]->snapshot()).get());
    put(levels, std::make_unique<QMimeData>(), tasks);
}

void pasteLevels(Document& document, TaskRunner& tasks)
{
    std::vector<Level> levels = take(document, tasks, Clipboard::tr("The clipboard holds no level."));
    if (!levels.empty())
        document.insertLevels(document.currentIndex() + 1, std::move(levels), Clipboard::tr("Paste level"));
}

} // namespace bw::clipboard
