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
    document.m_openEdit = this;
}

Edit::~Edit()
{
    if (!m_open)
        return;
    close();
    rewind();
    m_sheet->restoreRevision(m_revisionBefore);
    m_document.publish(true);
}

void Edit::close()
{
    m_open = false;
    if (m_document.m_openEdit == this)
        m_document.m_openEdit = nullptr;
}

std::shared_ptr<const Level> Edit::levelBefore() const
{
    if (isEmpty())
        return m_sheet->snapshot();
    std::vector<const Slot*> before(m_sheet->slotCount());
    for (std::size_t i = 0; i < before.size(); ++i)
        before[i] = &m_sheet->slot(static_cast<ObjectId>(i));
    // An object may have been changed several times. Its first change holds what it was.
    for (std::size_t i = m_changes.ids.size(); i-- > 0;)
        before[static_cast<std::size_t>(m_changes.ids[i])] = &m_changes.contents[i];
    std::erase_if(before, [](const Slot* slot) { return !slot->used; });
    std::sort(before.begin(), before.end(), [](const Slot* a, const Slot* b) { return a->order < b->order; });
    Level level{m_changes.rules.value_or(m_sheet->rules()), {}};
    level.objects.reserve(before.size());
    for (const Slot* slot : before)
        level.objects.push_back(slot->object);
    return std::make_shared<const Level>(std::move(level));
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

bool Edit::rewindIfTooLarge()
{
    // A pack that was too large when it was opened can still be cut down.
    const auto isRemoved = [this](ObjectId id) { return !m_sheet->slot(id).used; };
    const bool onlyRemoves =
        !m_changes.rules && std::all_of(m_changes.ids.begin(), m_changes.ids.end(), isRemoved);
    if (onlyRemoves || m_document.acceptsSize(m_document.header(), m_document.sheets()))
        return false;
    rewind();
    preview();
    return true;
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
    if (!changesAnything() || rewindIfTooLarge())
        return;
    close();
    if (onlyChangesLooks())
        m_sheet->restoreRevision(m_revisionBefore);
    m_sheet->flag({});
    preview();
    m_document.undoStack().push(new SheetCommand(m_document, m_text, std::move(m_changes),
                                                 std::move(m_selectionBefore), m_revisionBefore, merge));
}

} // namespace bw
