#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/cli/flags.hpp"
#include "host/host.hpp"

namespace emberdeep::app {

// For a shell's completion: the subcommands, flags or values that may follow these words. There are
// none if only a file or free text may. The scripts in packaging/ get this list from `--complete`.
std::vector<std::string> words_after(const CLI::App& app, const Host& host,
                                     std::span<const std::string> typed);

}  // namespace emberdeep::app
