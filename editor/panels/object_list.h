#pragma once

#include "controller/controller_pointer.h"

#include <QWidget>

class QTableView;

namespace bw {

class ObjectModel;

/// Shows the current level's groups and objects by name, each with an eye and a lock.
class ObjectList : public QWidget {
    Q_OBJECT

public:
    explicit ObjectList(PackController& controller);

    void setController(PackController& controller);

signals:
    /// The designer has selected something here, and should see it on the canvas.
    void picked(const bw::Rect& area);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Document& document() const { return m_controller->document(); }
    void follow(const DocumentChange& change);
    void refresh();
    void takeSelection();
    void showSelection();
    bool takeClick(QPoint place);
    bool takeKey(const QKeyEvent& key);
    void expand(int row, bool expanded);

    ControllerPointer m_controller{this};
    ObjectModel* m_model;
    QTableView* m_view;
    QTimer m_refreshSoon;
    bool m_isSyncing = false; ///< The selection is being passed between the view and the document.
};

} // namespace bw
