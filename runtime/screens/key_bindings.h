#pragma once

#include "game/player_action.h"
#include "level/kinds.h"

#include <QString>
#include <Qt>

#include <optional>

namespace bw {

/// The keys name the actions in the settings.
inline constexpr auto playerActions =
    std::to_array<Named<PlayerAction>>({{PlayerAction::Left, "left"},
                                        {PlayerAction::Right, "right"},
                                        {PlayerAction::Launch, "launch"},
                                        {PlayerAction::Aim, "aim"},
                                        {PlayerAction::FastForward, "fastForward"},
                                        {PlayerAction::Pause, "pause"}});
static_assert(isInEnumOrder(playerActions));

/// Gives each action up to two keys. A key is a Qt::Key, or 0 for none.
class KeyBindings {
public:
    static constexpr std::size_t keysOfAction = 2;

    int key(PlayerAction action, std::size_t place) const
    {
        return m_keys[static_cast<std::size_t>(action)].at(place);
    }
    /// Returns the name of its first key.
    QString nameOfKey(PlayerAction action) const;
    std::optional<PlayerAction> actionOf(int key) const;
    /// Another action that had the key gets the one that it replaces, so that it is not left without.
    void bind(PlayerAction action, std::size_t place, int key);
    /// Returns whether the key has a fixed job, such as Esc.
    static bool isReserved(int key);

    friend bool operator==(const KeyBindings&, const KeyBindings&) = default;

private:
    std::array<std::array<int, keysOfAction>, playerActions.size()> m_keys{{{Qt::Key_Left, Qt::Key_A},
                                                                            {Qt::Key_Right, Qt::Key_D},
                                                                            {Qt::Key_Space, Qt::Key_Up},
                                                                            {Qt::Key_Down, Qt::Key_S},
                                                                            {Qt::Key_F, 0},
                                                                            {Qt::Key_P, 0}}};
};

} // namespace bw
