#pragma once

#include "document/document.h"
#include "level/properties.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace bw {

class PropertyForm;

/// Shows the values of the selected group's pattern, or the prefab that it is an instance of.
class PatternForm : public QWidget {
    Q_OBJECT

public:
    PatternForm();

    void showPattern(const Group& group, const Document& document);

signals:
    void entered(bw::PropertyId id, const bw::PropertyValue& value, bool continuing);
    /// The designer wants its handles, or to edit its prefab.
    void openRequested();
    void detachRequested();

private:
    QLabel* m_title;
    PropertyForm* m_values;
    QCheckBox* m_wedges;
    QPushButton* m_open;
    QPushButton* m_detach;
};

} // namespace bw
