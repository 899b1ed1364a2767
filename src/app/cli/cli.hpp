#pragma once

#include <span>

namespace emberdeep::app {

// Returns the exit status: 0 done, 1 failed, 2 wrong usage.
int run_command_line(std::span<char*> arguments);

}  // namespace emberdeep::app
