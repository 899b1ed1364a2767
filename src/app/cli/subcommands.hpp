#pragma once

#include <span>

#include "app/cli/flags.hpp"
#include "app/cli/invocation.hpp"

namespace emberdeep::app {

// Adds the subcommands that these arguments could use, or ask about. Adding all of them would take
// a tenth of the time of a launch.
void add_subcommands(CLI::App& app, Invocation& invocation, std::span<const std::string> arguments);

}  // namespace emberdeep::app
