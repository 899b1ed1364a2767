#pragma once

#include "app/commands/options.hpp"
#include "base/result.hpp"

// There is one function for each subcommand, in the file that is named after it.
namespace emberdeep::app {

Failure play_game(const Host& host, const PlayOptions& options);
Failure run_agent(const Host& host, const AgentOptions& options);
Failure print_maps(const Host& host, const MapOptions& options);

Failure list_content(const Host& host, const std::vector<std::string>& mod_flags, bool json);
Failure show_content(const Host& host, const std::vector<std::string>& mod_flags, bool json);
Failure print_schema(const Host& host, const std::vector<std::string>& mod_flags);
Failure export_content(Storage& storage, const std::string& folder);
Failure check_content(const Host& host, const std::string& path, std::vector<std::string> under);

Failure install_mod_from(const Host& host, const std::string& path);
Failure remove_named_mod(const Host& host, const std::string& name);
Failure turn_named_mod(const Host& host, const std::string& name, bool on);
Failure list_mods(const Host& host, bool json);

Failure check_save(const Host& host, const std::string& path,
                   const std::vector<std::string>& mod_flags);
Failure convert_save(Storage& storage, const std::string& from, const std::string& to);
Failure export_latest_run(const Host& host, const std::string& folder,
                          const std::vector<std::string>& mod_flags);
Failure import_run(const Host& host, const std::vector<std::string>& files,
                   const std::vector<std::string>& mod_flags);
Failure replay(const Host& host, const ReplayOptions& options);
Failure print_scores(const Host& host, bool json);

// Prints the settings in force, as TOML. Fails if any part of the file could not be used.
Failure show_settings(const Host& host);

}  // namespace emberdeep::app
