#pragma once

#include "document/document.h"
#include "panels/property_form.h"

namespace bw {

/// Shows the rules of the selected levels, in sections.
class LevelForm : public PropertyForm {
    Q_OBJECT

public:
    LevelForm();

    void showLevels(const Document& document);
    /// Sets the value in every selected level, as one undo step.
    static void apply(Document& document, PropertyId id, const PropertyValue& value, bool continuing);
};

} // namespace bw
