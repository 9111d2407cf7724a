#pragma once

#include "controller/controller_pointer.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace bw {

class BarChart;
class NumberBox;

/// Lets bots play the level or the pack, and shows how it went.
class PlaytestPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlaytestPanel(PackController& controller, QWidget* parent = nullptr);

    void setController(PackController& controller);
    void run(AnalysisService::Scope scope);

    /// Holds what the designer has set in the panel.
    struct Choices {
        Skill skill;
        int games;
        HeatMapKind heatMap;

        PlaytestOptions options() const { return {.games = games, .skill = skill, .heatMaps = true}; }
    };
    Choices choices() const;
    void setChoices(const Choices& choices);

signals:
    void watchRequested(const bw::Replay& replay);
    void heatMapChosen(bw::HeatMapKind kind);
    /// The designer has chosen another skill or number of games.
    void botChosen();
    void balanceRequested();

private:
    QWidget* createResults();
    void showProgress();
    void showResult();
    void watch(bool worst);
    void takePar();

    ControllerPointer m_controller{this};
    QComboBox* m_skill;
    NumberBox* m_games;
    QPushButton* m_runLevel;
    QPushButton* m_runPack;
    QPushButton* m_cancel;
    QProgressBar* m_bar;
    QLabel* m_state;
    QWidget* m_results = nullptr;
    QLabel* m_figures;
    BarChart* m_times;
    QComboBox* m_heat;
};

} // namespace bw
