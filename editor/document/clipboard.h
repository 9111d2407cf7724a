#pragma once

#include "document/document.h"
#include "tasks/task_runner.h"

/// The clipboard holds a `.bricks` pack as text, so it works between windows, programs and text editors.
namespace bw::clipboard {

void copy(const Document& document, TaskRunner& tasks);
void cut(Document& document, TaskRunner& tasks);
/// Pastes where the objects came from if that place is free, else at `pointer`, else just beside. It selects
/// them. Portals that were cut from this level take their old places in their pairs and rings.
void paste(Document& document, TaskRunner& tasks, std::optional<Vec2> pointer);

/// Copies an instance of it, which brings the prefab into any pack that it is pasted in.
void copyPrefab(const Prefab& prefab, Vec2 position, TaskRunner& tasks);
/// Copies the selected levels.
void copyLevels(const Document& document, TaskRunner& tasks);
/// Inserts the clipboard's levels after the current one.
void pasteLevels(Document& document, TaskRunner& tasks);

} // namespace bw::clipboard
