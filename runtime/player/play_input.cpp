#include "player/play_widget.h"
#include "player/round_view.h"
#include "screens/feedback_page.h"
#include "screens/guide.h"
#include "screens/keys.h"

#include <QApplication>
#include <QKeyEvent>

namespace bw {

using Cause = PlayStateMachine::Cause;

void PlayWidget::keyPressEvent(QKeyEvent* event)
{
    const PlayState state = m_stateMachine.state();
    const int key = latinKeyOf(*event);
    const bool pauses = m_preferences.keys.actionOf(gameKeyOf(*event)) == PlayerAction::Pause;
    if (event->isAutoRepeat()) {
        event->ignore();
    } else if (key == Qt::Key_Q && event->modifiers().testFlag(Qt::ControlModifier)) {
        emit quitRequested();
    } else if (key == Qt::Key_F1) {
        showGuide(this);
    } else if (key == Qt::Key_F11 && (isWindow() || m_host == Host::Editor)) {
        window()->setWindowState(window()->windowState() ^ Qt::WindowFullScreen);
    } else if (key == Qt::Key_M && currentWidget() == m_roundView) {
        m_preferences.muted = !m_preferences.muted;
        m_soundNotice.setRemainingTime(2000);
        keepPreferences();
    } else if (key == Qt::Key_Escape ||
               (pauses && (state == PlayState::Playing || state == PlayState::Paused))) {
        goBack();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && state == PlayState::Playing &&
               mayMoveOn()) {
        m_stateMachine.trigger(Cause::Win);
    } else {
        QStackedWidget::keyPressEvent(event);
    }
}

/// Does what Esc does.
void PlayWidget::goBack()
{
    switch (m_stateMachine.state()) {
    case PlayState::Playing:
        return m_stateMachine.trigger(Cause::Pause);
    case PlayState::Paused:
        return m_stateMachine.trigger(Cause::Resume);
    case PlayState::Options:
    case PlayState::RoundOptions:
        m_records.nameScores(m_preferences.name);
        return m_stateMachine.trigger(Cause::Return);
    case PlayState::Feedback:
        m_feedbackPage->pinNote();
        return m_stateMachine.trigger(Cause::Return);
    case PlayState::Cleared:
    case PlayState::GameOver:
    case PlayState::Ending:
        return leaveRound();
    case PlayState::Menu:
    case PlayState::Title:
        break;
    }
    if (m_host == Host::Editor)
        emit leaveRequested();
    else if (m_stateMachine.state() == PlayState::Title)
        m_stateMachine.trigger(Cause::Browse);
}

void PlayWidget::followPad(const PadState& now, const PadState& before)
{
    if (!QApplication::activeWindow())
        return;
    const PlayState state = m_stateMachine.state();
    if (now.start && !before.start && (state == PlayState::Playing || state == PlayState::Paused))
        return goBack();
    if (state != PlayState::Playing)
        return m_padNavigation.follow(now, before);
    m_padNavigation.rest();
    m_roundView->setPad(now, before);
    if (now.north && !before.north && mayMoveOn())
        m_stateMachine.trigger(Cause::Win);
}

void PlayWidget::updateAdvice()
{
    std::string& advice = m_roundView->hud().advice;
    const Round* round = m_roundView->round();
    if (!round || m_stateMachine.state() != PlayState::Playing)
        advice.clear();
    else if (!m_soundNotice.hasExpired())
        advice = (m_preferences.muted ? tr("Sound off") : tr("Sound on")).toStdString();
    else
        advice = adviceFor(*round, m_adviceTexts);
}

void PlayWidget::prepareAdvice()
{
    const auto nameOfKey = [this](PlayerAction action) {
        return m_preferences.keys.nameOfKey(action).toStdString();
    };
    m_adviceTexts = adviceForKeys(nameOfKey, m_campaign.has_value());
    if (m_host == Host::Editor)
        m_adviceTexts.serve += std::string(adviceGap) + tr("F5: back to the editor").toStdString();
}

} // namespace bw
