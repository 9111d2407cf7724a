#include "player/gamepad.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#ifdef BRICKWRIGHT_GAMEPAD
#define SDL_MAIN_HANDLED
#include <SDL.h>
#endif

namespace bw {
namespace {

// These are the milliseconds between two looks.
constexpr int withPads = 4;
constexpr int withoutPads = 500;

} // namespace

#ifdef BRICKWRIGHT_GAMEPAD

class Gamepad::Devices {
public:
    static constexpr bool isSupported = true;

    Devices()
    {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");               // Ctrl+C must still end the program.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // SDL has no window of its own.
        m_isReady = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    }
    ~Devices()
    {
        m_pads.clear();
        if (m_isReady)
            SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    Q_DISABLE_COPY_MOVE(Devices)

    bool any() const { return !m_pads.empty(); }

    PadState read()
    {
        if (!m_isReady)
            return {};
        SDL_GameControllerUpdate();
        SDL_FlushEvents(SDL_JOYAXISMOTION, SDL_FINGERDOWN - 1); // Nobody reads these, so they would pile up.
        std::erase_if(m_pads,
                      [](const auto& entry) { return !SDL_GameControllerGetAttached(entry.second.get()); });
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
            if (SDL_GameController* pad = m_pads.contains(id) || !SDL_IsGameController(index)
                                              ? nullptr
                                              : SDL_GameControllerOpen(index))
                m_pads.emplace(id, Pad(pad, SDL_GameControllerClose));
        }
        PadState state;
        state.x = std::clamp(axis(SDL_CONTROLLER_AXIS_LEFTX) +
                                 cross(SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT),
                             -1.0, 1.0);
        state.y = std::clamp(axis(SDL_CONTROLLER_AXIS_LEFTY) +
                                 cross(SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN),
                             -1.0, 1.0);
        state.aim = std::clamp(axis(SDL_CONTROLLER_AXIS_RIGHTX), -1.0, 1.0);
        state.south = isHeld(SDL_CONTROLLER_BUTTON_A);
        state.east = isHeld(SDL_CONTROLLER_BUTTON_B);
        state.west = isHeld(SDL_CONTROLLER_BUTTON_X);
        state.north = isHeld(SDL_CONTROLLER_BUTTON_Y);
        state.shoulder =
            isHeld(SDL_CONTROLLER_BUTTON_LEFTSHOULDER) || isHeld(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
        state.start = isHeld(SDL_CONTROLLER_BUTTON_START);
        return state;
    }

private:
    using Pad = std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>;

    bool isHeld(SDL_GameControllerButton button) const
    {
        return std::any_of(m_pads.begin(), m_pads.end(), [button](const auto& entry) {
            return SDL_GameControllerGetButton(entry.second.get(), button) != 0;
        });
    }

    int cross(SDL_GameControllerButton less, SDL_GameControllerButton more) const
    {
        return int{isHeld(more)} - int{isHeld(less)};
    }

    double axis(SDL_GameControllerAxis which) const
    {
        constexpr double deadZone = 0.2; // A stick at rest is seldom quite in the middle.
        double sum = 0;
        for (const auto& [id, pad] : m_pads) {
            const double tilt = SDL_GameControllerGetAxis(pad.get(), which) / double{SDL_JOYSTICK_AXIS_MAX};
            sum += std::copysign(std::max(std::abs(tilt) - deadZone, 0.0) / (1 - deadZone), tilt);
        }
        return sum;
    }

    bool m_isReady = false;
    std::map<SDL_JoystickID, Pad> m_pads;
};

#else

class Gamepad::Devices {
public:
    static constexpr bool isSupported = false;

    bool any() const { return false; }
    PadState read() { return {}; }
};

#endif

Gamepad::Gamepad()
{
    m_timer.setInterval(withoutPads);
    connect(&m_timer, &QTimer::timeout, this, &Gamepad::poll);
}

Gamepad::~Gamepad() = default;

bool Gamepad::isSupported()
{
    return Devices::isSupported;
}

void Gamepad::setActive(bool active)
{
    if (active && isSupported())
        m_timer.start();
    else
        m_timer.stop();
}

void Gamepad::poll()
{
    if (!m_devices) // SDL takes a while to start, so that waits until the game is on the screen.
        m_devices = std::make_unique<Devices>();
    const PadState before = std::exchange(m_state, m_devices->read());
    if (const int interval = m_devices->any() ? withPads : withoutPads; interval != m_timer.interval())
        m_timer.setInterval(interval);
    if (m_state != PadState() || before != PadState())
        emit polled(m_state, before);
}

} // namespace bw
