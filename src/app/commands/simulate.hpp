#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/commands/options.hpp"
#include "base/result.hpp"

namespace emberdeep::app {

struct SimulateOptions {
  std::uint64_t first_seed = 0;
  std::uint64_t last_seed = 0;  // Included.
  RunOptions run;               // The class may be "all".
  std::string bot = "tactical";
  std::optional<std::string> boon;  // One that the bot is made to take.
  std::optional<int> jobs;          // Every core, by default.
  bool json = false;
  bool duels = false;  // Solve duels, and play no runs.
};

Failure simulate(const Host& host, const SimulateOptions& options);

}  // namespace emberdeep::app
