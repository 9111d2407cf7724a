#pragma once

#include "document/document.h"

/// These commands make and manage a pack's prefabs. Each that changes the pack is one undo step.
namespace bw::prefabs {

/// Makes the selection a new prefab, and its first instance. A name that is taken gets a number.
void make(Document& document, const QString& name);
/// Makes plain groups of the selected patterns, or else of the instances that the selection lies in.
void detachSelection(Document& document);
void rename(Document& document, const std::string& name, const QString& newName);
/// Its instances stay, as plain groups.
void remove(Document& document, const std::string& name);

/// Counts in all levels.
[[nodiscard]] int countInstances(const Document& document, const std::string& name);

} // namespace bw::prefabs
