#pragma once

#include "controller/controller_pointer.h"
#include "document/assets.h"

#include <QIcon>
#include <QThreadPool>
#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace bw {

/// Lists the pack's pictures and music, each with the places that use it.
class AssetsPanel : public QWidget {
    Q_OBJECT

public:
    explicit AssetsPanel(PackController& controller);
    ~AssetsPanel() override;

    void setController(PackController& controller);

signals:
    void addRequested();
    void useRequested(const bw::Asset& asset, const QPoint& globalPosition);
    /// Objects that use an asset have been selected.
    void picked(const bw::Rect& area);

protected:
    void showEvent(QShowEvent* event) override;

private:
    Document& document() const { return m_controller->document(); }
    /// Returns the asset of the current row, or none.
    Asset current() const;
    void refresh();
    void addUses(QTreeWidgetItem& row, const assets::Uses& uses);
    void showPicture(QTreeWidgetItem& row, const Asset& picture);
    void goTo(QTreeWidgetItem* row);
    void renameCurrent();
    void updateButtons();

    ControllerPointer m_controller{this};
    QLabel* m_hint;
    QTreeWidget* m_tree;
    std::vector<QPushButton*> m_buttonsOfRow;
    QTimer m_refreshSoon;
    std::map<std::size_t, QIcon>
        m_pictures; ///< They are kept by their asset's hash, and are null until drawn.
    QThreadPool m_painter;
};

} // namespace bw
