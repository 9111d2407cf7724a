#pragma once

#include "document/document.h"
#include "panels/property_form.h"

namespace bw {

/// Shows the values of the selected group. Its position and size mean all of it.
class GroupForm : public PropertyForm {
    Q_OBJECT

public:
    GroupForm();

    void showGroup(const GroupNode& group);
    /// Carries out what was entered, on the selection. It does nothing unless that is one group.
    static void apply(Document& document, PropertyId id, const PropertyValue& value, bool continuing);
};

/// Returns a wait for the start and for each waypoint, as the editor of waits shows them.
[[nodiscard]] Numbers allWaitsOf(const Movement& movement);

} // namespace bw
