#include "document/level_step.h"

#include "bricks/writer.h"

namespace bw {

Logic Changes::logicBefore(const EditableLevel& level) const
{
    Logic before = logic.value_or(level.logic());
    for (const auto& [id, entry] : entries)
        before.groups[level.nesting().at(id).index] = entry;
    return before;
}

void Changes::exchangeWith(EditableLevel& level, Direction direction)
{
    const std::size_t count = ids.size();
    level.expectChanges(count);
    for (std::size_t done = 0; done < count; ++done) {
        const std::size_t i = direction == Direction::Forward ? done : count - 1 - done;
        level.swap(ids[i], contents[i]);
    }
    if (settings)
        level.swapSettings(*settings);
    if (logic)
        level.swapLogic(*logic);
    for (auto& [id, entry] : entries)
        level.swapEntry(entry);
}

LevelStep::LevelStep(Document& document, std::vector<Part> parts, std::optional<PackHeader> header,
                     Merge merge)
    : m_document(document), m_parts(std::move(parts)), m_header(std::move(header)), m_merge(merge),
      m_trigger(document.level().chosenTrigger())
{
    Q_ASSERT(m_parts.front().level == document.currentLevel());
    for (const Part& part : m_parts) {
        const Changes& changes = part.changes;
        m_bytes += sizeof(Part) + changes.unsharedBytes + changes.contents.capacity() * sizeof(Slot) +
                   (changes.ids.capacity() + part.selectionBefore.size() + part.selectionAfter.size()) *
                       sizeof(ObjectId);
        if (changes.logic) // Groups and points take about a third of their longest text.
            m_bytes += bricks::mostWrittenSize(*changes.logic) / 3;
        for (const auto& [id, entry] : changes.entries)
            m_bytes += bricks::mostWrittenSize(Logic{{entry}, {}}) / 3;
    }
    for (const Prefab& prefab : m_header ? std::span(m_header->prefabs) : std::span<Prefab>())
        m_bytes += prefab.content.use_count() == 1 ? prefab.content->objects.size() * sizeof(Object) : 0;
    // An asset that has left the pack lives on in this step.
    for (const Asset& asset : m_header ? std::span(m_header->assets.all()) : std::span<const Asset>())
        m_bytes += document.header().assets.find(asset.name()) == asset ? 0 : asset.data()->bytes.size();
}

/// This step holds the oldest values, which is all that undo needs.
bool LevelStep::covers(const UndoStep& step) const
{
    const auto* next = dynamic_cast<const LevelStep*>(&step);
    const auto coversLogic = [](const Changes& a, const Changes& b) {
        const auto isSameGroup = [](const auto& x, const auto& y) { return x.first == y.first; };
        return a.logic ? b.hasLogic() : !b.logic && std::ranges::equal(a.entries, b.entries, isSameGroup);
    };
    const auto changeTheSame = [&](const Part& a, const Part& b) {
        return a.level == b.level && a.changes.ids == b.changes.ids &&
               a.changes.settings.has_value() == b.changes.settings.has_value() &&
               coversLogic(a.changes, b.changes) &&
               (!a.changes.hasLogic() ||
                (a.selectionAfter == b.selectionAfter && next->m_trigger == m_trigger));
    };
    return next && m_merge != Merge::Never && next->m_merge == m_merge &&
           next->m_header.has_value() == m_header.has_value() &&
           std::ranges::equal(m_parts, next->m_parts, changeTheSame);
}

void LevelStep::apply(Changes::Direction direction)
{
    m_document.prepareChange();
    if (const auto index = m_document.indexOf(m_parts.front().level.get()))
        m_document.setCurrent(*index);
    Q_ASSERT(m_document.currentLevel() == m_parts.front().level);
    for (Part& part : m_parts) {
        EditableLevel& level = *part.level;
        const std::uint64_t revision = std::exchange(part.otherRevision, level.revision());
        part.changes.exchangeWith(level, direction);
        level.restoreRevision(revision); // What was found out about the level then holds again.
        level.select(direction == Changes::Direction::Back ? part.selectionBefore : part.selectionAfter);
    }
    if (m_header)
        m_document.swapHeader(*m_header);
    if (m_parts.size() > 1)
        m_document.m_unpublished |= DocumentChange::OtherLevels;
    m_document.publish();
}

} // namespace bw
