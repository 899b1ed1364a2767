#pragma once

#include "app/commands/options.hpp"
#include "play/session.hpp"

namespace emberdeep::app {

// Plays a session to its end in the front end that the flags name; otherwise in the window where
// there is a display, and failing that in the terminal.
Failure run_front_end(const Host& host, const FrontEndOptions& options, play::Session& session);

}  // namespace emberdeep::app
