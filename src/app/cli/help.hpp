#pragma once

#include <span>
#include <string>
#include <vector>

namespace CLI {  // NOLINT(readability-identifier-naming): CLI11's own.
class App;
}

namespace emberdeep::app {

// Keeps `--help` to what each flag takes and does.
void use_plain_help(CLI::App& app);

// For a shell's completion: what may follow these words. None if only a file or free text may.
std::vector<std::string> words_after(const CLI::App& app, std::span<const std::string> typed);

}  // namespace emberdeep::app
