#include "analysis/outlook.h"

namespace bw {

Outlook::Outlook(const Board& board) : m_board(&board), m_canFire(board.level()->logic.triggers.size())
{
    for (const GroupNode& group : groups().nodes())
        m_groups.push_back({group.present, !group.present, group.moving});
}

void Outlook::allow(std::size_t index)
{
    m_canFire[index] = true;
    const Trigger& trigger = m_board->level()->logic.triggers[index];
    const auto target = [&]() -> Prospects& { return m_groups[groups().at(trigger.target).index]; };
    switch (trigger.action) {
    case TriggerAction::Appear:
        target().present = true;
        break;
    case TriggerAction::Vanish:
        target().absent = true;
        break;
    case TriggerAction::Toggle:
        target().present = target().absent = true;
        break;
    case TriggerAction::Start:
        target().moving = true;
        break;
    case TriggerAction::Break:
        target().broken = true;
        break;
    case TriggerAction::Drop:
        m_drops.insert(trigger.drop);
        break;
    case TriggerAction::Win:
        m_mayWin = true;
        break;
    case TriggerAction::Stop:
    case TriggerAction::Say:
        break;
    }
}

bool Outlook::mayBeInPlay(const GroupNode* group) const
{
    return !group || (m_groups[group->index].present && mayBeInPlay(group->outer));
}

bool Outlook::holdsForAny(const Object& object, bool Prospects::*prospect) const
{
    for (const GroupNode* group = groups().of(object); group; group = group->outer) {
        if (m_groups[group->index].*prospect)
            return true;
    }
    return false;
}

bool Outlook::mayBeOutOfPlay(const Object& object) const
{
    return holdsForAny(object, &Prospects::absent);
}

bool Outlook::mayBeBroken(const Object& object) const
{
    return object.kind == Kind::Brick && holdsForAny(object, &Prospects::broken) && mayBeInPlay(object);
}

template <class IsMoving>
bool Outlook::movesIf(const Object& object, const IsMoving& isMoving) const
{
    const GroupNode* own = groups().of(object);
    for (const GroupNode* group = own; group; group = group->outer) {
        if (group->moves() && isMoving(*group))
            return true;
    }
    return object.isMover() && (!own || isMoving(*own));
}

bool Outlook::mayMove(const Object& object) const
{
    return movesIf(object, [this](const GroupNode& group) { return m_groups[group.index].moving; });
}

bool Outlook::movesFromStart(const Object& object) const
{
    return movesIf(object, [](const GroupNode& group) { return group.moving; });
}

} // namespace bw
