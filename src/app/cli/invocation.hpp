#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/commands/commands.hpp"
#include "app/commands/simulate.hpp"
#include "platform/desktop/process.hpp"

namespace emberdeep::app {

// What the command line asks for. Parsing fills in the options, and sets `job` to the function that
// carries out the chosen subcommand.
struct Invocation {
  Host host = platform::host();
  PlayOptions play;
  AgentOptions agent;
  MapOptions map;
  SimulateOptions simulation;
  ReplayOptions replay;
  std::vector<std::string> mods;
  std::string path;
  std::string second_path;
  std::vector<std::string> paths;
  bool json = false;

  std::function<Failure()> job;

  Storage& storage() const { return *host.storage; }
};

}  // namespace emberdeep::app
