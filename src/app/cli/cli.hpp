#pragma once

#include <string>
#include <vector>

namespace emberdeep::app {

// Takes the arguments after the program's name.
// Returns the exit status: 0 done, 1 failed, 2 wrong usage.
int run_command_line(const std::vector<std::string>& arguments);

}  // namespace emberdeep::app
