#pragma once

#include <QUndoStack>

#include <memory>

namespace bw {

/// Holds what it takes to undo one change, and to redo it afterwards.
class UndoStep {
public:
    UndoStep() = default;
    virtual ~UndoStep() = default;
    Q_DISABLE_COPY_MOVE(UndoStep)

    virtual void undo() = 0;
    virtual void redo() = 0;
    /// Estimates the memory that only this step keeps in use.
    virtual std::size_t bytes() const = 0;
    /// Says whether undoing this step would undo `next` too, so that the two can count as one.
    virtual bool covers(const UndoStep& /*next*/) const { return false; }
};

/// Keeps an undo stack within a budget of memory by forgetting its oldest steps. The latest always stays.
class History {
public:
    static constexpr std::size_t usualBudget = std::size_t{256} << 20; // Bytes.

    ~History();

    QUndoStack& stack() { return m_stack; }
    const QUndoStack& stack() const { return m_stack; }

    /// The step's change must have been made already. Returns whether older steps had to go.
    bool push(const QString& text, std::shared_ptr<UndoStep> step);
    /// Makes the next step one of its own, even if the latest covers it.
    void endMerging() { m_mayMerge = false; }
    /// Forgets all steps, and counts the document as saved.
    void clear();

    /// Says whether undoing everything leads back to the pack as it was opened.
    bool isComplete() const { return m_isComplete; }
    void setBudget(std::size_t bytes) { m_budget = bytes; }

private:
    int countStepsOverBudget(std::size_t addedBytes) const;
    void forgetOldest(int count);

    QUndoStack m_stack;
    std::size_t m_budget = usualBudget;
    bool m_mayMerge = false;
    bool m_isComplete = true;
};

} // namespace bw
