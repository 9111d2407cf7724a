#pragma once

#include "controller/controller_pointer.h"
#include "level/properties.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace bw {

class PropertyForm;

/// Lists the level's triggers as sentences, and shows the values of the chosen one.
class TriggersPanel : public QWidget {
    Q_OBJECT

public:
    explicit TriggersPanel(PackController& controller);

    void setController(PackController& controller);

signals:
    /// Another trigger has been chosen, here or on the canvas.
    void triggerChosen();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Document& document() const { return m_controller->document(); }
    void follow(const DocumentChange& change);
    void refresh();
    void showChosen();
    void enter(PropertyId id, const PropertyValue& value, bool continuing);
    void deleteChosen();

    ControllerPointer m_controller{this};
    QLabel* m_advice;
    QListWidget* m_list;
    PropertyForm* m_form;
    QPushButton* m_delete;
    QTimer m_refreshSoon;
    std::optional<std::size_t> m_lastChosen;
};

} // namespace bw
