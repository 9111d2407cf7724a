#pragma once

#include "game/player_action.h"

#include <QObject>
#include <QTimer>

#include <memory>

namespace bw {

/// Reads gamepads through SDL, and finds those that are plugged in later. A build without SDL finds none.
class Gamepad : public QObject {
    Q_OBJECT

public:
    Gamepad();
    ~Gamepad() override;

    static bool isSupported();
    void setActive(bool active);

signals:
    /// This comes at each look while anything is held, and once more when all is let go.
    void polled(const bw::PadState& now, const bw::PadState& before);

private:
    class Devices;

    void poll();

    std::unique_ptr<Devices> m_devices;
    QTimer m_timer;
    PadState m_state;
};

} // namespace bw
