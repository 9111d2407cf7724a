#pragma once

#include "analysis/problems.h"
#include "document/document.h"
#include "tasks/task_runner.h"

namespace bw {

/// Returns the name of the one-click fix for a problem. It is empty if no fix is obvious.
[[nodiscard]] QString fixText(const Problem& problem);

/// The problem must have been found in the current level as it is now.
void applyFix(Document& document, TaskRunner& tasks, const Problem& problem);
[[nodiscard]] ObjectIds objectsOf(const Problem& problem, const EditableLevel& level);

} // namespace bw
