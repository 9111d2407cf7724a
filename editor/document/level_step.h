#pragma once

#include "document/document.h"

#include <map>

namespace bw {

/// Holds what an edit replaced. Exchanging it with the level undoes the edit, and doing so again redoes it.
struct Changes {
    enum class Direction { Back, Forward };

    ObjectIds ids;
    std::vector<Slot> contents;
    std::optional<LevelSettings> settings;
    std::optional<Logic> logic;
    std::map<GroupId, Group> entries; ///< Holds single entries of the logic, unless all of that was replaced.
    /// This estimates the memory of the outlines and details that the level no longer uses.
    std::size_t unsharedBytes = 0;

    bool hasLogic() const { return logic || !entries.empty(); }
    /// Returns the replaced logic, given the one that the level has now.
    Logic logicBefore(const EditableLevel& level) const;
    void countUnshared(const Object& old, const Object& now)
    {
        constexpr std::size_t bytesPerPoint =
            sizeof(Vec2) + 3 * sizeof(Corner); // A point is in several pieces.
        if (const Polygon* polygon = old.shape.asPolygon(); polygon && polygon != now.shape.asPolygon())
            unsharedBytes += sizeof(Polygon) + polygon->points().size() * bytesPerPoint;
        if (old.details.isSet() && &*old.details != &*now.details)
            unsharedBytes += sizeof(Details) + old.details->path.size() * sizeof(Vec2) +
                             old.details->properties.size() * sizeof(CustomProperty);
    }
    void exchangeWith(EditableLevel& level, Direction direction);
};

/// Undoes and redoes a committed Edit.
class LevelStep : public UndoStep {
public:
    enum class Merge { Never = -1, Nudge = 1000 };
    /// Holds what the edit did to one level.
    struct Part {
        std::shared_ptr<EditableLevel> level;
        Changes changes;
        std::uint64_t otherRevision;
        ObjectIds selectionBefore;
        ObjectIds selectionAfter;
    };

    /// The first part is that of the current level.
    LevelStep(Document& document, std::vector<Part> parts, std::optional<PackHeader> header, Merge merge);

    void undo() override { apply(Changes::Direction::Back); }
    void redo() override { apply(Changes::Direction::Forward); }
    std::size_t bytes() const override { return m_bytes; }
    bool covers(const UndoStep& step) const override;

private:
    void apply(Changes::Direction direction);

    Document& m_document;
    std::vector<Part> m_parts;
    std::optional<PackHeader> m_header;
    Merge m_merge;
    std::optional<std::size_t> m_trigger; ///< This was the chosen one, so changes to another are not merged.
    std::size_t m_bytes = sizeof(LevelStep);
};

} // namespace bw
