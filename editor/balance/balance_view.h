#pragma once

#include "controller/controller_pointer.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSortFilterProxyModel;
class QTabWidget;
class QTreeView;

namespace bw {

class BalanceChart;
class BalanceModel;
class FitPanel;
class TestersPanel;

/// Shows how the whole pack plays, for bots and for testers. While it is visible, bots play each level that
/// changes.
class BalanceView : public QWidget {
    Q_OBJECT

public:
    explicit BalanceView(PackController& controller, QWidget* parent = nullptr);
    ~BalanceView() override;

    void setController(PackController& controller);
    void setOptions(const PlaytestOptions& options);
    void showTesters();
    TestersPanel& testersPanel() { return *m_testers; }

signals:
    void skillChosen(bw::Skill skill);
    /// The designer wants to see the current level in the editor.
    void editRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* createBar();
    void createTable();
    void follow();
    void refreshSoon();
    void refresh();
    void showProgress();
    QString summary() const;

    ControllerPointer m_controller{this};
    PlaytestOptions m_options{.heatMaps = true};
    QComboBox* m_skill;
    QLabel* m_state;
    QProgressBar* m_bar;
    QPushButton* m_stop;
    QPushButton* m_resume;
    BalanceChart* m_chart;
    QTabWidget* m_side;
    FitPanel* m_fit;
    TestersPanel* m_testers;
    BalanceModel* m_model;
    QSortFilterProxyModel* m_sorted;
    QTreeView* m_table;
    QTimer m_refresh;
    bool m_isRefreshing = false;
};

} // namespace bw
