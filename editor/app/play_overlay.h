#pragma once

#include "controller/workspace.h"
#include "game/replay.h"

#include <QStackedWidget>

class QMainWindow;

namespace bw {

class PlayWidget;
class ReplayWidget;

/// Covers the editor while a level is played or a replay is watched. The editor stays as it is underneath.
class PlayOverlay : public QStackedWidget {
    Q_OBJECT

public:
    PlayOverlay(Workspace& workspace, QMainWindow* window);

    /// With `ball`, it starts in flight.
    void playLevel(std::optional<BallStart> ball = {});
    void playPack();
    void watch(const Replay& replay);
    /// Opens the replay stopped at this step, with a tester's note.
    void watchMoment(const Replay& replay, Step step, const QString& note);
    void leave();
    /// Returns the replay of the last test run.
    const std::optional<Replay>& lastRun() const { return m_lastRun; }
    void setLastRun(const Replay& replay);

signals:
    void saveRequested(const bw::Replay& replay);
    void runRecorded();
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Makes the player when it is first needed, which keeps the editor's start quick.
    PlayWidget& player();
    Document& document() const { return m_workspace.current().document(); }
    void cover(QWidget* page);
    void setEditorEnabled(bool enabled);
    void record(const Replay& replay);

    Workspace& m_workspace;
    PlayWidget* m_player = nullptr;
    ReplayWidget* m_replays = nullptr;
    std::vector<QWidget*> m_putAway; ///< These are the floating docks, which would cover the game.
    std::optional<Replay> m_lastRun;
};

} // namespace bw
