#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "game/game.hpp"
#include "pilot/bot.hpp"

namespace emberdeep::app {

enum class Fate : std::uint8_t { Won, Dead, Stuck };
constexpr auto names(Fate /*tag*/) {
  return words("won", "dead", "stuck");
}

// The hero's actions in one stretch of fighting.
struct Fight {
  int turns = 0;
  int waits = 0;
  bool boss = false;
};

// How one run by a bot went.
struct Trial {
  std::uint64_t seed = 0;
  ClassKind hero_class;
  Fate fate = Fate::Stuck;
  int depth = 1;
  int deepest = 1;
  int turns = 0;
  std::string cause;  // Of its death, or of its being stuck.
  std::uint64_t hash = 0;
  std::vector<Fight> fights;
};

Trial run_trial(const std::shared_ptr<const Content>& content, const Catalogue& catalogue,
                const RunSetup& setup, pilot::Bot bot);

}  // namespace emberdeep::app
