#pragma once

#include "controller/controller_pointer.h"

#include <QWidget>

class QListView;
class QToolBar;

namespace bw {

class BarChart;
class LevelModel;

/// Shows the pack's levels, with thumbnails, difficulties and the curve that those make.
class LevelList : public QWidget {
    Q_OBJECT

public:
    explicit LevelList(PackController& controller, QWidget* parent = nullptr);

    void setController(PackController& controller);
    /// Shows the actions as buttons under the list, and as its context menu.
    void setLevelActions(const QList<QAction*>& actions);
    void rename();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Document& document() const { return m_controller->document(); }
    void showSelection();
    void takeSelection();
    void showCurve();

    ControllerPointer m_controller{this};
    LevelModel* m_model;
    QListView* m_view;
    BarChart* m_curve;
    QToolBar* m_buttons;
    bool m_isSyncing = false; ///< The selection is being passed between the view and the document.
};

} // namespace bw
