#pragma once

#include "canvas/canvas.h"

#include <QThreadPool>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace bw {

class BarChart;
class NumberBox;

struct PlaytestProgress : TaskControl {
    void check() override
    {
        if (cancelled)
            throw TaskCancelled();
    }
    void report(double share) override
    {
        permille = static_cast<int>(1000 * share);
        check();
    }

    std::atomic<bool> cancelled = false;
    std::atomic<int> permille = 0;
};

/// Lets bots play the level or the pack, and shows how it went.
class PlaytestPanel : public QWidget {
    Q_OBJECT

public:
    enum class Scope { Level, Pack };

    PlaytestPanel(Document& document, Canvas& canvas, QWidget* parent = nullptr);
    ~PlaytestPanel() override;

    void run(Scope scope);
    void cancel();
    bool isRunning() const { return m_progress != nullptr; }

signals:
    void watchRequested(const bw::Replay& replay);

private:
    QWidget* createResults();
    void setRunning(std::shared_ptr<PlaytestProgress> progress);
    void showResult();
    void showHeat();
    void watch(bool worst);

    Document& m_document;
    Canvas& m_canvas;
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
    QTimer m_poll;
    std::shared_ptr<PlaytestProgress> m_progress;
    QThreadPool m_worker;
};

} // namespace bw
