#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "run/run_setup.hpp"

namespace emberdeep::app {

// At most one is set.
struct FrontEndOptions {
  bool window = false;
  bool terminal = false;
  bool reader = false;
};

struct ReplayOptions {
  std::string file;
  bool verify = false;
  FrontEndOptions front_end;
  std::vector<std::string> mods;
};

struct PlayOptions {
  RunOptions run;
  FrontEndOptions front_end;
  std::optional<std::string> name;
  bool tutorial = false;
  bool resume = false;
  bool daily = false;
};

struct AgentOptions {
  RunOptions run;
  std::optional<std::string> save;
  std::optional<std::string> record;
  bool compact = false;
};

struct MapOptions {
  std::uint64_t first_seed = 0;
  std::uint64_t last_seed = 0;  // Included.
  int depth = 1;
  std::optional<std::string> generator;
  std::optional<std::string> route;
  bool json = false;
  std::vector<std::string> mods;
};

}  // namespace emberdeep::app
