#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace bw {

/// The menu lists the packs, and each pack has a title screen. The states from Playing on lie inside a round,
/// which is set up on entry and cleared on exit.
enum class PlayState : std::uint8_t {
    Menu,
    Title,
    Options,
    Playing,
    Paused,
    RoundOptions,
    Feedback,
    Cleared,
    GameOver,
    Ending
};
inline constexpr std::size_t playStateCount = static_cast<std::size_t>(PlayState::Ending) + 1;

constexpr bool isInRound(PlayState state)
{
    return state >= PlayState::Playing;
}

enum class PlayCause : std::uint8_t {
    Start, ///< This starts a new round from any state.
    Pause,
    Resume,
    Win,
    Lose,
    Finish, ///< This leads from the last level's result to the ending.
    Quit,   ///< This leads from any state to the title screen.
    Browse, ///< This leads from any state to the menu.
    Configure,
    Comment, ///< This leads from the pause to the page for notes.
    Return,  ///< This leads from that page or the options back to where they were opened.
};

struct PlayTransition {
    /// Without one, it leads from any state, and ends a round that is going on.
    std::optional<PlayState> from;
    PlayCause cause;
    /// Without one, it leads back to the menu or the title screen, whichever was shown last.
    std::optional<PlayState> to;
};

/// The desktop builds its QStateMachine from this table, and the web page looks its moves up in it.
inline constexpr auto playTransitions = [] {
    using enum PlayState;
    using enum PlayCause;
    return std::to_array<PlayTransition>({
        {std::nullopt, Start, Playing},
        {std::nullopt, Quit, Title},
        {std::nullopt, Browse, Menu},
        {Menu, Configure, Options},
        {Title, Configure, Options},
        {Options, Return, std::nullopt},
        {Playing, Pause, Paused},
        {Playing, Win, Cleared},
        {Playing, Lose, GameOver},
        {Paused, Resume, Playing},
        {Paused, Win, Cleared},   // The player gets here by moving on.
        {Paused, Lose, GameOver}, // The player gets here by skipping the last level.
        {Paused, Configure, RoundOptions},
        {RoundOptions, Return, Paused},
        {Paused, Comment, Feedback},
        {Feedback, Return, Paused},
        {Cleared, Finish, Ending},
    });
}();

} // namespace bw
