#pragma once

#include "level/group_tree.h"

#include <QString>

namespace bw {

/// Returns the group's name, or a title such as "Group 3" or "Rail 3" if it has none.
[[nodiscard]] QString groupTitle(const Group& group);
/// Says in one sentence what the trigger does.
[[nodiscard]] QString describe(const Trigger& trigger, const GroupTree& groups);

} // namespace bw
