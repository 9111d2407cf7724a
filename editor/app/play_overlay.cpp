#include "app/play_overlay.h"

#include "player/play_widget.h"
#include "player/replay_widget.h"
#include "wording/pack_text.h"

#include <QDockWidget>
#include <QEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QRandomGenerator>
#include <QTabBar>
#include <QToolBar>

namespace bw {

PlayOverlay::PlayOverlay(Workspace& workspace, QMainWindow* window)
    : QStackedWidget(window), m_workspace(workspace)
{
    setAttribute(Qt::WA_NoMousePropagation);
    setContextMenuPolicy(Qt::PreventContextMenu);
    hide();
    window->installEventFilter(this);
}

PlayWidget& PlayOverlay::player()
{
    if (!m_player) {
        m_player = new PlayWidget(PlayWidget::Host::Editor);
        addWidget(m_player);
        connect(m_player, &PlayWidget::leaveRequested, this, &PlayOverlay::leave);
        connect(m_player, &PlayWidget::quitRequested, window(), &QWidget::close);
        connect(m_player, &PlayWidget::recorded, this, &PlayOverlay::record);
    }
    return *m_player;
}

void PlayOverlay::playLevel(std::optional<BallStart> ball)
{
    Start start{.seed = QRandomGenerator::global()->generate64(), .testRun = true};
    if (ball)
        start.balls = {*ball};
    const EditableLevel& level = document().level();
    player().playTest(Game(level.snapshot(), start),
                      titleForPlayer(level.settings(), document().currentIndex()));
    cover(m_player);
}

void PlayOverlay::playPack()
{
    const QString title = titleForPlayer(document().header());

    cover(&player());
    m_player->setPacks({{QStringLiteral("editor"), title.isEmpty() ? tr("This pack") : title,
                         document().snapshots(), document().header()}});
}

void PlayOverlay::watch(const Replay& replay)
{
    if (!m_replays) {
        m_replays = new ReplayWidget;
        addWidget(m_replays);
        connect(m_replays, &ReplayWidget::leaveRequested, this, &PlayOverlay::leave);
        connect(m_replays, &ReplayWidget::saveRequested, this,
                [this] { emit saveRequested(m_replays->replay()); });
        connect(m_replays, &ReplayWidget::takenOver, this, [this](const Game& game) {
            player().playTest(game, titleForPlayer(game.state().settings(), 0));
            cover(m_player);
        });
    }
    if (m_player)
        m_player->stop();
    cover(m_replays);
    m_replays->open(replay);
}

void PlayOverlay::watchMoment(const Replay& replay, Step step, const QString& note)
{
    watch(replay);
    m_replays->setNote(note);
    m_replays->seek(step);
}

void PlayOverlay::cover(QWidget* page)
{
    setCurrentWidget(page);
    setGeometry(parentWidget()->rect());
    show();
    raise();
    page->setFocus();
    setEditorEnabled(false);
}

void PlayOverlay::leave()
{
    if (m_player)
        m_player->stop();
    setEditorEnabled(true);
    emit left();
    hide();
}

/// A disabled menu bar also silences the editor's shortcuts.
void PlayOverlay::setEditorEnabled(bool enabled)
{
    for (QWidget* part : parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (part == static_cast<QMainWindow*>(parentWidget())->centralWidget() ||
            qobject_cast<QDockWidget*>(part) || qobject_cast<QToolBar*>(part) ||
            qobject_cast<QMenuBar*>(part) || qobject_cast<QTabBar*>(part))
            part->setEnabled(enabled);
        if (auto* dock = qobject_cast<QDockWidget*>(part);
            dock && !enabled && dock->isFloating() && dock->isVisible())
            m_putAway.emplace_back(dock)->hide();
    }
    if (enabled) {
        for (QWidget* dock : std::exchange(m_putAway, {}))
            dock->show();
    }
}

void PlayOverlay::record(const Replay& replay)
{
    m_workspace.current().analysis().noteTestRun(replay);
    setLastRun(replay);
}

void PlayOverlay::setLastRun(const Replay& replay)
{
    m_lastRun = replay;
    emit runRecorded();
}

bool PlayOverlay::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return QStackedWidget::eventFilter(watched, event);
}

} // namespace bw
