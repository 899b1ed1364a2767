#pragma once

#include "app/commands/options.hpp"
#include "base/result.hpp"

// One function for each subcommand, each in a file of its own.
namespace emberdeep::app {

Failure play_game(const Host& host, const PlayOptions& options);
Failure run_agent(const Host& host, const AgentOptions& options);
Failure print_maps(const Storage& storage, const MapOptions& options);
Failure list_content(const Storage& storage, const std::vector<std::string>& mods, bool json);
Failure show_content(const Storage& storage, const std::vector<std::string>& mods, bool json);
Failure export_content(Storage& storage, const std::string& folder);
Failure check_content(const Storage& storage, const std::string& folder);
Failure check_save(Storage& storage, const std::string& path, const std::vector<std::string>& mods);
Failure convert_save(Storage& storage, const std::string& from, const std::string& to);
Failure export_latest_run(const Host& host, const std::string& folder,
                          const std::vector<std::string>& mods);
Failure import_run(const Host& host, const std::vector<std::string>& files,
                   const std::vector<std::string>& mods);
Failure replay(const Host& host, const ReplayOptions& options);
Failure print_scores(const Host& host, bool json);

// Prints the settings in force, as TOML. Fails if any part of the file could not be used.
Failure show_settings(const Host& host);

}  // namespace emberdeep::app
