#pragma once

#include "controller/controller_pointer.h"
#include "level/properties.h"

#include <QTabWidget>

class QLabel;

namespace bw {

class GroupForm;
class LevelForm;
class PatternForm;
class PropertyForm;

/// Shows the values of the selected objects, the level and the pack.
class Inspector : public QTabWidget {
    Q_OBJECT

public:
    explicit Inspector(PackController& controller, QWidget* parent = nullptr);

    void setController(PackController& controller);

signals:
    void pathRequested();
    void handlesRequested();
    void colorChosen(bw::Color color);

private:
    Document& document() const { return m_controller->document(); }
    QWidget* addPage(std::initializer_list<QWidget*> parts, const QString& title);
    void refresh();
    void showObjects(const GroupNode* group);
    void enterGroupProperty(PropertyId id, const PropertyValue& value, bool continuing);
    void enterObjectProperty(PropertyId id, const PropertyValue& value, bool continuing);
    void connectPatternForm();

    ControllerPointer m_controller{this};
    PatternForm* m_pattern;
    GroupForm* m_group;
    QLabel* m_count;
    PropertyForm* m_objects;
    QLabel* m_levelCount;
    LevelForm* m_settings;
    PropertyForm* m_header;
    QTimer m_refreshSoon;
    bool m_hadSelection = false;
    bool m_hadSeveralLevels = false;
    /// These are the properties that all the selected objects have alike.
    CustomProperties m_sharedProperties;
};

} // namespace bw
