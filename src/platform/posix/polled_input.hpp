#pragma once

#include "platform/desktop/console_input.hpp"
#include "platform/posix/signals.hpp"

namespace emberdeep::platform {

// Sleeps until standard input has bytes, a signal comes or the time is up. With a timeout of -1 it
// waits for as long as that takes.
ConsoleInput::Piece poll_standard_input(const Signals& signals, int timeout_ms);

}  // namespace emberdeep::platform
