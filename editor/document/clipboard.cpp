#include "document/clipboard.h"

#include "document/arrange.h"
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

} // namespace

void copy(const Document& document)
{
    const Level level{{}, arrange::selectedObjects(document.level())};
    if (level.objects.empty())
        return;
    auto* data = new QMimeData;
    data->setData("text/plain", QByteArray::fromStdString(writeBricks({}, std::array{&level})));
    QGuiApplication::clipboard()->setMimeData(data);
}

void cut(Document& document)
{
    document.interrupt();
    copy(document);
    arrange::remove(document);
}

void paste(Document& document, std::optional<Vec2> pointer)
{
    std::vector<Object> objects;
    try {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        objects =
            std::move(readBricks(data ? data->data("text/plain") : QByteArray()).pack.levels.front().objects);
    } catch (const FileError&) {
        emit document.refused(Clipboard::tr("The clipboard holds no objects."));
        return;
    }
    Edit edit(document, Clipboard::tr("Paste"));
    const EditableLevel& level = edit.level();
    const Rect bounds = boundsOf(objects);
    const auto isTaken = [&](const Object& object) {
        const ObjectIds near = level.idsNear(object.bounds());
        return std::any_of(near.begin(), near.end(),
                           [&](ObjectId id) { return level.object(id).position == object.position; });
    };
    if (!objects.empty() &&
        (std::all_of(objects.begin(), objects.end(), isTaken) || !level.settings().field().meets(bounds))) {
        // By whole cells, so that what lay on the grid still does.
        const Vec2 cell = level.settings().grid;
        const Vec2 wanted =
            pointer ? *pointer - bounds.centre() : cell + level.settings().field().moveInside(bounds);
        Vec2 offset{std::round(wanted.x / cell.x) * cell.x, std::round(wanted.y / cell.y) * cell.y};
        if (offset == Vec2{})
            offset = cell;
        for (Object& object : objects)
            object.position = tidy(object.position + offset);
    }
    edit.select(addCopies(edit, std::move(objects)));
    edit.commit();
}

} // namespace bw::clipboard
