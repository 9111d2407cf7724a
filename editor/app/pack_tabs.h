#pragma once

#include "controller/workspace.h"

#include <QTabBar>

namespace bw {

/// Shows a tab for each open pack. A level that is dropped on a tab is copied into its pack.
class PackTabs : public QTabBar {
    Q_OBJECT

public:
    explicit PackTabs(Workspace& workspace);

signals:
    void closeRequested(bw::PackController& pack);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool event(QEvent* event) override;

private:
    void watch(PackController& pack);
    void refresh();

    Workspace& m_workspace;
};

} // namespace bw
