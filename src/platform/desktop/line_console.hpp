#pragma once

#include "play/session.hpp"

namespace emberdeep::platform {

// Plays the session to its end in reader mode, by lines on standard input and output.
Failure play_by_lines(play::Session& session);

}  // namespace emberdeep::platform
