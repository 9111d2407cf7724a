#pragma once

#include "balance/balance_view.h"

namespace bw {

class MainWindow;

/// Shows the balance view in a window of its own, so that it can stand beside the editor, and ties it to
/// that.
class BalanceWindow : public QWidget {
    Q_OBJECT

public:
    explicit BalanceWindow(MainWindow& editor);

    void setController(PackController& controller);
    /// Brings the window to the front.
    void present();
    void askForReports();
    void addReports(const QStringList& paths);

protected:
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void tellOf(const ReportsLoaded& outcome);
    void showEditor();

    MainWindow& m_editor;
    ControllerPointer m_controller{this};
    BalanceView* m_view;
};

} // namespace bw
