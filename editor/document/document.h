#pragma once

#include "bricks/writer.h"
#include "document/editable_level.h"
#include "document/history.h"

namespace bw {

class Edit;
using EditableLevels = std::vector<std::shared_ptr<EditableLevel>>;
using LevelIndices = std::vector<std::size_t>;
using LevelSnapshots = std::vector<std::shared_ptr<const Level>>;

/// Holds a pack that is ready to be edited. Making one takes time, and any thread may do it.
struct EditablePack {
    EditablePack(Pack pack, std::size_t level);

    PackHeader header;
    EditableLevels levels;
    std::size_t current;
};

/// Holds an open pack, its current level, the selection and the undo history.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    /// These start afresh, with no history.
    void reset(EditablePack pack);
    void reset(Pack pack, std::size_t level) { reset(EditablePack(std::move(pack), level)); }
    void reset(Pack pack) { reset(std::move(pack), 0); }

    History& history() { return m_history; }
    const History& history() const { return m_history; }
    QUndoStack& undoStack() { return m_history.stack(); }
    bool isModified() const { return !m_history.stack().isClean(); }

    const PackHeader& header() const { return m_header; }
    const EditableLevels& levels() const { return m_levels; }
    std::size_t currentIndex() const { return m_current; }
    const std::shared_ptr<EditableLevel>& currentLevel() const { return m_levels[m_current]; }
    const EditableLevel& level() const { return *currentLevel(); }
    /// They are in rising order, and the current level is always among them.
    const LevelIndices& selectedLevels() const { return m_selectedLevels; }
    std::optional<std::size_t> indexOf(const EditableLevel* level) const;
    LevelSnapshots snapshots() const;
    /// These leave out the gesture that is going on, which may yet be taken back.
    LevelSnapshots committedSnapshots() const;
    Pack pack() const;
    /// Writes the pack as a `.bricks` file. Throws FileError.
    std::string bytes() const;

    /// Does nothing if there is no such level.
    void setCurrent(std::size_t index);
    /// The current level stays selected in any case.
    void selectLevels(LevelIndices indices);
    void select(ObjectIds ids);
    /// Tools and commands call grouping::enter(), which also tidies up.
    void setEnteredGroup(GroupId group, ObjectIds selection);
    void chooseTrigger(std::optional<std::size_t> trigger);

    // Each of these is one undo step.
    void setHeader(PackHeader header);
    /// The prefabs that the levels use become the pack's too.
    void insertLevels(std::size_t index, std::vector<Level> levels, const QString& text);
    /// The indices must be in rising order. Removing all levels leaves an empty one.
    void removeLevels(const LevelIndices& indices);
    /// Puts them together, in front of the level that is now at `before`, and selects them.
    void moveLevels(const LevelIndices& indices, std::size_t before);
    /// `order` says which level comes in each place, and must name every one once.
    void reorderLevels(const LevelIndices& order, const QString& text);

    /// Call this when a text has changed, or players would go on seeing the old one. It tells the designer.
    void dropTranslations(CustomProperties& properties, const std::string& key);
    /// Tells the designer why something could not be done.
    void refuse(const QString& reason) { emit refused(reason); }
    /// Tells the designer of a change that is easily missed.
    void announce(const QString& text) { emit statusMessage(text); }

signals:
    /// An edit, an undo or a change of level is about to begin. Whoever holds an open Edit must let go of it.
    void aboutToChange();
    void levelsAboutToChange();
    void changed(const bw::DocumentChange& change);
    void refused(const QString& reason);
    /// This tells of a change that is easily missed.
    void statusMessage(const QString& text);

private:
    friend class Edit;
    friend class LevelStep;
    class PackStep;

    void prepareChange() { emit aboutToChange(); }
    /// Returns whether such a pack could be saved, and tells the designer if not.
    bool acceptsSize(const PackHeader& header, const EditableLevels& levels);
    void record(const QString& text, std::shared_ptr<UndoStep> step);
    void changeLevels(const QString& text, EditableLevels levels, std::size_t current,
                      std::optional<PackHeader> header = {});
    /// The views learn of it with the next change that is published.
    void swapHeader(PackHeader& other);
    void swapLevels(EditableLevels& other, std::size_t current);
    void show(std::size_t index, DocumentChange::Kinds alsoChanged = {});
    void leaveGroupIfGone();
    void publish();

    PackHeader m_header;
    EditableLevels m_levels;
    std::size_t m_current = 0;
    LevelIndices m_selectedLevels;
    DocumentChange::Kinds m_unpublished;       ///< The current level keeps the changes to itself.
    std::optional<std::size_t> m_sizeOfHeader; ///< This is in bytes of a file.
    const Edit* m_openEdit = nullptr;
    History m_history;
};

/// Makes a level as File > New does.
[[nodiscard]] Level blankLevel();
/// Makes the next level of a pack. It has the same field, ball, paddle, theme and drops, but no texts and the
/// usual goal.
[[nodiscard]] Level blankLevelLike(LevelSettings settings);

[[nodiscard]] Pack packOf(const PackHeader& header, const LevelSnapshots& levels);
/// Throws FileError.
[[nodiscard]] std::string packBytes(const PackHeader& header, const LevelSnapshots& levels,
                                    bricks::AssetForm form = bricks::AssetForm::Embedded);

} // namespace bw
