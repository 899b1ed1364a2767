#pragma once

#include "play/session.hpp"

namespace emberdeep::platform {

// Takes over the terminal on standard input and output, and plays the session to its end.
// It fails where the system has no terminal front end.
Failure play_in_terminal(play::Session& session);

}  // namespace emberdeep::platform
