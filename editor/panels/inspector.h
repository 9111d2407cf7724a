#pragma once

#include "controller/controller_pointer.h"
#include "level/properties.h"

#include <QTabWidget>

class QLabel;

namespace bw {

class GroupForm;
class PropertyForm;

/// Shows the values of the selected objects, the level and the pack.
class Inspector : public QTabWidget {
    Q_OBJECT

public:
    explicit Inspector(PackController& controller, QWidget* parent = nullptr);

    void setController(PackController& controller);

signals:
    void pathRequested();

private:
    Document& document() const { return m_controller->document(); }
    void addPage(QWidget* page, const QString& title);
    void refresh();
    void showObjects(const GroupNode* group);
    void enterGroupProperty(PropertyId id, const PropertyValue& value, bool continuing);
    void enterObjectProperty(PropertyId id, const PropertyValue& value, bool continuing);
    void enterSetting(PropertyId id, const PropertyValue& value, bool continuing);

    ControllerPointer m_controller{this};
    GroupForm* m_group;
    QLabel* m_count;
    PropertyForm* m_objects;
    PropertyForm* m_settings;
    PropertyForm* m_header;
    QTimer m_refreshSoon;
    bool m_hadSelection = false;
    /// These are the properties that all the selected objects have alike.
    CustomProperties m_sharedProperties;
};

} // namespace bw
