#pragma once

#include "controller/controller_pointer.h"
#include "document/search.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace bw {

class PropertyForm;

/// Finds objects in the level or the pack by what they are, and selects or changes them all.
class FindPanel : public QWidget {
    Q_OBJECT

public:
    explicit FindPanel(PackController& controller);

    void setController(PackController& controller);
    /// Takes the keyboard. If objects are selected, it looks for those like the first.
    void start();

signals:
    void picked(const bw::Rect& area);
    /// The keyboard should go back to the canvas, where Undo is the level's.
    void changedAll();

protected:
    void showEvent(QShowEvent* event) override;

private:
    Document& document() const { return m_controller->document(); }
    ObjectFilter filter() const;
    search::Scope scope() const;
    void refresh();
    void selectIn(std::size_t level);

    ControllerPointer m_controller{this};
    QComboBox* m_scope;
    PropertyForm* m_wanted;
    QLabel* m_total;
    QComboBox* m_levels;
    QPushButton* m_select;
    PropertyForm* m_replacement;
    QPushButton* m_change;
    std::vector<search::Matches> m_matches; ///< There is one for each row of the levels.
    QTimer m_refreshSoon;
};

} // namespace bw
