#pragma once

#include <QObject>
#include <QTimer>

#include <memory>

namespace bw {

/// Holds what is pressed on all gamepads together. The buttons are named for their places.
struct PadState {
    double x = 0; ///< The left stick and the cross give these, from -1 to 1.
    double y = 0;
    double aim = 0; ///< This is the right stick, from left to right.
    bool south = false;
    bool east = false;
    bool west = false;
    bool north = false;
    bool shoulder = false;
    bool start = false;

    friend bool operator==(const PadState&, const PadState&) = default;
};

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
