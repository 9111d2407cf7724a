#pragma once

#include "document/editable_level.h"

#include <QTimer>
#include <QUndoStack>

namespace bw {

class Edit;
using EditableLevels = std::vector<std::shared_ptr<EditableLevel>>;

/// The open pack, its current level, the selection and the undo history.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    /// Starts afresh, with no history.
    void reset(Pack pack, std::size_t level = 0);
    QUndoStack& undoStack() { return m_undoStack; }
    bool isModified() const { return !m_undoStack.isClean(); }

    const PackHeader& header() const { return m_header; }
    const EditableLevels& levels() const { return m_levels; }
    std::size_t currentIndex() const { return m_current; }
    const EditableLevel& level() const { return *m_levels[m_current]; }
    std::vector<std::shared_ptr<const Level>> snapshots() const;
    /// The same without the gesture that is going on, which may yet be taken back.
    std::vector<std::shared_ptr<const Level>> committedSnapshots() const;
    Pack pack() const;
    /// As a `.bricks` file. Throws FileError.
    std::string bytes() const;

    void setCurrent(std::size_t index);
    void select(ObjectIds ids);

    // Each of these is one undo step.
    void setHeader(PackHeader header);
    void insertLevels(std::size_t index, std::vector<Level> levels, const QString& text);
    /// Removing the only level leaves an empty one.
    void removeLevel(std::size_t index);
    void moveLevel(std::size_t from, std::size_t to);

    /// For a text that has been changed: players would otherwise go on seeing the old one. Says so.
    void dropTranslations(CustomProperties& properties, const std::string& key);

    /// Takes back a gesture that is still going on. Call it before anything that needs the document at rest.
    void interrupt();
    /// Records what playing has shown, for the level that it was played from.
    void noteCleared(const std::shared_ptr<const Level>& level);

    void noteBotRun(EditableLevel& level, Findings::BotRun run);

signals:
    void damaged(const bw::Damage& damage);
    /// The current level's objects or rules have changed.
    void edited();
    /// A moment after any change, for work that should not follow each one.
    void settled();
    void selectionChanged();
    void currentChanged();
    void levelsAboutToChange();
    void levelsChanged();
    void headerChanged();
    void findingsChanged();
    /// Whoever holds an open Edit must let go of it now.
    void interrupted();
    /// An edit was refused, for a reason that the designer should read.
    void refused(const QString& reason);
    /// Of a change that is easily missed.
    void statusMessage(const QString& text);

private:
    friend class Edit;
    friend class LevelCommand;
    class PackCommand;

    /// Returns whether such a pack could be saved, and tells the designer if not.
    bool acceptsSize(const PackHeader& header, const EditableLevels& levels);
    void pushPackChange(const QString& text, EditableLevels levels, std::size_t current);
    void show(std::size_t index);
    void publish(bool contentChanged);

    PackHeader m_header;
    EditableLevels m_levels;
    std::size_t m_current = 0;
    const Edit* m_openEdit = nullptr;
    QUndoStack m_undoStack;
    QTimer m_settling;
};

/// A level as File > New makes it.
[[nodiscard]] Level blankLevel();
/// The next in a pack: the same field, ball, paddle, theme and drops, with no texts and the usual goal.
[[nodiscard]] Level blankLevelLike(LevelSettings settings);

/// Throws FileError.
[[nodiscard]] std::string packBytes(const PackHeader& header,
                                    const std::vector<std::shared_ptr<const Level>>& levels);

} // namespace bw
