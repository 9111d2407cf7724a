#include "document/history.h"

#include <vector>

namespace bw {
namespace {

/// Shares its step, so that the step can move to a new stack.
class StepCommand : public QUndoCommand {
public:
    StepCommand(const QString& text, std::shared_ptr<UndoStep> step, bool mayMerge)
        : QUndoCommand(text), m_step(std::move(step)), m_mayMerge(mayMerge)
    {
    }

    const std::shared_ptr<UndoStep>& step() const { return m_step; }

    void undo() override { m_step->undo(); }
    void redo() override
    {
        if (!std::exchange(m_isBeingPushed, false))
            m_step->redo();
    }
    int id() const override { return 0; }
    bool mergeWith(const QUndoCommand* command) override
    {
        const auto& next = *static_cast<const StepCommand*>(command);
        return next.m_mayMerge && m_step->covers(*next.m_step);
    }

private:
    std::shared_ptr<UndoStep> m_step;
    bool m_mayMerge;
    bool m_isBeingPushed = true;
};

const std::shared_ptr<UndoStep>& stepAt(const QUndoStack& stack, int index)
{
    return static_cast<const StepCommand*>(stack.command(index))->step();
}

} // namespace

History::~History()
{
    m_stack.disconnect(); // The stack signals as it clears itself.
}

bool History::push(const QString& text, std::shared_ptr<UndoStep> step)
{
    const int latest = m_stack.index() - 1;
    const bool merges = std::exchange(m_mayMerge, true) && latest >= 0 && !m_stack.isClean() &&
                        stepAt(m_stack, latest)->covers(*step);
    const int excess = merges ? 0 : countStepsOverBudget(step->bytes());
    if (excess > 0)
        forgetOldest(excess);
    m_stack.push(new StepCommand(text, std::move(step), merges));
    return excess > 0;
}

void History::clear()
{
    m_isComplete = true;
    m_stack.clear();
    m_stack.setClean(); // Clearing an empty stack leaves it as unclean as it was.
}

int History::countStepsOverBudget(std::size_t addedBytes) const
{
    std::size_t total = addedBytes;
    for (int index = m_stack.index() - 1; index >= 0; --index) {
        total += stepAt(m_stack, index)->bytes();
        if (total > m_budget)
            return index + 1;
    }
    return 0;
}

/// QUndoStack cannot drop its first commands, so it is filled anew. The push that follows tells the views.
void History::forgetOldest(int count)
{
    std::vector<std::unique_ptr<StepCommand>> kept;
    for (int index = count; index < m_stack.index(); ++index)
        kept.push_back(std::make_unique<StepCommand>(m_stack.text(index), stepAt(m_stack, index), false));
    const int cleanIndex = m_stack.cleanIndex() - count;

    const QSignalBlocker quiet(m_stack);
    m_stack.clear();
    if (cleanIndex != 0)
        m_stack.resetClean();
    for (auto& command : kept) {
        m_stack.push(command.release());
        if (m_stack.index() == cleanIndex)
            m_stack.setClean();
    }
    m_isComplete = false;
}

} // namespace bw
