#pragma once

#include "app/options.hpp"
#include "base/result.hpp"

// One function for each subcommand, each in a file of its own.
namespace emberdeep::app {

Failure play(const PlayOptions& options);
Failure run_agent(const AgentOptions& options);
Failure print_maps(const MapOptions& options);
Failure list_content(const std::vector<std::string>& mods, bool json);
Failure export_content(const std::string& folder);
Failure check_content(const std::string& folder);
Failure check_save(const std::string& path, const std::vector<std::string>& mods);
Failure convert_save(const std::string& from, const std::string& to);
Failure replay(const ReplayOptions& options);
Failure print_scores(bool json);

// Prints the settings in force, as TOML. Fails if any part of the file could not be used.
Failure show_settings();

}  // namespace emberdeep::app
