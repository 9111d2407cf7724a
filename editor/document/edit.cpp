#include "document/edit.h"

#include "level/limits.h"
#include "wording/messages.h"

namespace bw {
namespace {

enum class Direction { Back, Forward };

template <class Owner>
bool playsAlike(const Owner& a, const Owner& b)
{
    return withoutLooks(a) == withoutLooks(b);
}

void exchange(Sheet& sheet, Changes& changes, Direction direction)
{
    const std::size_t count = changes.ids.size();
    sheet.expectChanges(count);
    for (std::size_t done = 0; done < count; ++done) {
        const std::size_t i = direction == Direction::Forward ? done : count - 1 - done;
        sheet.swap(changes.ids[i], changes.contents[i]);
    }
    if (changes.rules)
        sheet.swapRules(*changes.rules);
}

} // namespace

class SheetCommand : public QUndoCommand {
public:
    SheetCommand(Document& document, const QString& text, Changes changes, ObjectIds selectionBefore,
                 std::uint64_t revisionBefore, Edit::Merge merge)
        : QUndoCommand(text), m_document(document), m_sheet(document.m_sheets[document.m_current]),
          m_changes(std::move(changes)), m_selectionBefore(std::move(selectionBefore)),
          m_selectionAfter(m_sheet->selection()), m_otherRevision(revisionBefore), m_merge(merge)
    {
    }

    void undo() override { apply(Direction::Back, m_selectionBefore); }
    void redo() override
    {
        if (!std::exchange(m_alreadyApplied, false))
            apply(Direction::Forward, m_selectionAfter);
    }
    int id() const override { return static_cast<int>(m_merge); }
    /// We hold the oldest values, which is all that undo needs.
    bool mergeWith(const QUndoCommand* command) override
    {
        const auto& next = *static_cast<const SheetCommand*>(command);
        return next.m_sheet == m_sheet && next.m_changes.ids == m_changes.ids &&
               next.m_changes.rules.has_value() == m_changes.rules.has_value();
    }

private:
    void apply(Direction direction, const ObjectIds& selection)
    {
        m_document.interrupt();
        const Sheets& sheets = m_document.sheets();
        m_document.setCurrent(std::find(sheets.begin(), sheets.end(), m_sheet) - sheets.begin());
        const std::uint64_t revision = std::exchange(m_otherRevision, m_sheet->revision());
        exchange(*m_sheet, m_changes, direction);
        m_sheet->restoreRevision(revision); // What was found out about the level then holds again.
        m_sheet->select(selection);
        m_document.publish(true);
    }

    Document& m_document;
    std::shared_ptr<Sheet> m_sheet;
    Changes m_changes;
    ObjectIds m_selectionBefore;
    ObjectIds m_selectionAfter;
    std::uint64_t m_otherRevision;
    Edit::Merge m_merge;
    bool m_alreadyApplied = true;
};

Edit::Edit(Document& document, QString text) : m_document(document), m_text(std::move(text))
{
    document.interrupt();
    m_sheet = document.m_sheets[document.m_current];
    m_selectionBefore = m_sheet->selection();
    m_slotsBefore = m_sheet->slotCount();
    m_revisionBefore = m_sheet->revision();
}

Edit::~Edit()
{
    if (!m_open)
        return;
    rewind();
    m_sheet->restoreRevision(m_revisionBefore);
    m_document.publish(true);
}

std::optional<ObjectId> Edit::add(Object object)
{
    m_pastLimits = m_pastLimits || m_sheet->count() >= limits::objects;
    if (m_sheet->count() >= limits::objects || !accepts(object))
        return std::nullopt;
    const ObjectId id = m_sheet->appendSlot();
    put(id, {std::move(object), m_sheet->nextOrderOnTop(), true});
    return id;
}

void Edit::replace(ObjectId id, Object object)
{
    if (accepts(object) && object != m_sheet->object(id))
        put(id, {std::move(object), m_sheet->slot(id).order, true});
}

void Edit::remove(std::span<const ObjectId> ids)
{
    m_sheet->expectChanges(ids.size());
    for (const ObjectId id : ids)
        put(id, {});
}

void Edit::setOrder(ObjectId id, std::int32_t order)
{
    put(id, {m_sheet->object(id), order, true});
}

void Edit::setRules(Rules rules)
{
    if (const auto fault = findFault(rules)) {
        emit m_document.refused(describe(*fault));
        return;
    }
    if (rules.name != m_sheet->rules().name)
        m_document.dropTranslations(rules.properties, "name");
    if (rules.hint != m_sheet->rules().hint)
        m_document.dropTranslations(rules.properties, "hint");
    m_sheet->swapRules(rules);
    if (!m_changes.rules)
        m_changes.rules = std::move(rules);
}

void Edit::flag(const ObjectIds& moved, bool asOne)
{
    const Sheet& all = *m_sheet;
    ObjectIds flagged;

    const auto examine = [&](ObjectId id) {
        const Object& object = all.object(id);
        for (const ObjectId other : object.isSolid() ? all.idsNear(object.bounds()) : ObjectIds()) {
            const bool compared = asOne ? all.isSelected(other) != all.isSelected(id) : other != id;
            if (compared && all.object(other).isSolid() &&
                overlaps(object.figure(), all.object(other).figure()))
                flagged.insert(flagged.end(), {id, other});
        }
    };
    // The smaller side is asked about the other.
    if (!asOne || 2 * moved.size() <= all.count()) {
        std::for_each(moved.begin(), moved.end(), examine);
    } else if (moved.size() < all.count()) {
        for (const ObjectId id : all.ids()) {
            if (!all.isSelected(id))
                examine(id);
        }
    }
    m_sheet->flag(std::move(flagged));
}

void Edit::preview()
{
    m_sheet->select(m_sheet->selection()); // Drops what has been removed.
    m_document.publish(true);
}

void Edit::rewind()
{
    m_sheet->flag({});
    exchange(*m_sheet, m_changes, Direction::Back);
    m_changes = {};
    m_sheet->select(m_selectionBefore);
    m_sheet->dropUnusedSlotsFrom(m_slotsBefore);
}

bool Edit::changesAnything() const
{
    for (std::size_t i = 0; i < m_changes.ids.size(); ++i) {
        if (m_changes.contents[i] != m_sheet->slot(m_changes.ids[i]))
            return true;
    }
    return m_changes.rules && *m_changes.rules != m_sheet->rules();
}

bool Edit::onlyChangesLooks() const
{
    for (std::size_t i = 0; i < m_changes.ids.size(); ++i) {
        const Slot& before = m_changes.contents[i];
        const Slot& now = m_sheet->slot(m_changes.ids[i]);
        if (before.used != now.used || before.order != now.order || !playsAlike(before.object, now.object))
            return false;
    }
    return !m_changes.rules || playsAlike(*m_changes.rules, m_sheet->rules());
}

void Edit::commit(Merge merge)
{
    if (m_pastLimits)
        emit m_document.refused(tr("Some of that would be past the limits: %L1 objects, and ±%L2 pixels.")
                                    .arg(limits::objects)
                                    .arg(limits::coordinate, 0, 'f', 0));
    if (!changesAnything())
        return;
    m_open = false;
    if (onlyChangesLooks())
        m_sheet->restoreRevision(m_revisionBefore);
    m_sheet->flag({});
    preview();
    m_document.undoStack().push(new SheetCommand(m_document, m_text, std::move(m_changes),
                                                 std::move(m_selectionBefore), m_revisionBefore, merge));
}

} // namespace bw
