#pragma once

#include "play/session.hpp"

namespace emberdeep::posix {

// Takes over the terminal on standard input and output, and plays the session to its end.
Failure play_in_terminal(play::Session& session);

}  // namespace emberdeep::posix
