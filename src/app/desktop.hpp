#pragma once

#include "play/session.hpp"
#include "sprites/sprites.hpp"

namespace emberdeep::app {

// Plays a session to its end in a window, joined to window.toml and to the process's signals.
// It fails only if no window opens, and the session has then not begun.
Failure play_in_window(const Host& host, Sprites sprites, std::optional<play::Art> mod_art,
                       play::Session& session);

}  // namespace emberdeep::app
