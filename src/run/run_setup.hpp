#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "host/host.hpp"
#include "store/save/save.hpp"

namespace emberdeep {

// Which run to play, in the player's own words: flags, or the query of an address.
struct RunOptions {
  std::optional<std::string> seed;
  std::optional<std::string> hero_class;
  std::optional<std::string> rules;
  std::optional<std::string> mode;
  std::optional<std::string> scenario;  // A file.
  std::optional<std::string> kit;       // An id, or its place among the class's, from 1.
  std::optional<int> vow;
  std::vector<std::string> mods;  // Folders, zips or the names of installed ones.
  std::optional<int> depth;
};

// Why `run_setup` failed, where a client has advice of its own to add.
enum class SetupError : std::uint8_t { UnknownClass };
constexpr auto names(SetupError /*tag*/) {
  return words("unknown_class");
}

std::uint64_t random_seed(const Host& host);
// Today's date in UTC, as 20260314.
std::uint64_t daily_seed(const Host& host);

// Resolves the options against the content. The defaults are a random seed, `fighter` and
// `stamina`. A kit's id is enough to name its class.
Result<RunSetup> run_setup(const Host& host, const Content& content, const RunOptions& options);
RunInfo run_info(const ModdedContent& modded, const RunOptions& options);

Failure check_depth(const Content& content, int depth);

// Why a hero cannot be called this. Empty if it can.
std::string fault_in_name(const std::string& name);

// A run that starts now, with an id of its own.
Save fresh_save(const Host& host, const std::shared_ptr<const Content>& content,
                const RunSetup& setup, RunInfo info);

}  // namespace emberdeep
