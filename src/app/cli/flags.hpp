#pragma once

// The flags that several commands share, so that each is spelt and explained once.

#include <CLI/CLI.hpp>

#include "app/commands/options.hpp"
#include "base/enums.hpp"

namespace emberdeep::app {

template <NamedEnum E>
CLI::IsMember one_of() {
  return CLI::IsMember(std::vector<std::string>(kNames<E>.begin(), kNames<E>.end()),
                       CLI::ignore_case);
}

// Left to itself, CLI11 reads numbers as C does: 010 is eight, and 08 a mistake.
std::string read_as_decimal(std::string& text);

CLI::Option* add_number(CLI::App& command, const std::string& flag, auto& number,
                        const std::string& help) {
  return command.add_option(flag, number, help)
      ->type_name("N")
      ->transform(CLI::Validator(read_as_decimal, ""));
}

void add_mods(CLI::App& command, std::vector<std::string>& mods);
void add_kit_and_vow(CLI::App& command, RunOptions& run);
void add_starting_floor(CLI::App& command, RunOptions& run, const std::string& scenario_help);
void add_run_options(CLI::App& command, RunOptions& run);
void add_front_ends(CLI::App& command, FrontEndOptions& options);
CLI::Option* add_seed_range(CLI::App& command, std::uint64_t& first, std::uint64_t& last);

}  // namespace emberdeep::app
