#pragma once

// The whole game is a few functions of one value. `new_world` makes a World, `step` plays one
// command on it and says what happened, and `view_of` gives what the hero knows. Nothing here waits
// for a key or draws, so a terminal, a bot and a test all drive the game in the same way.

#include <cstdint>
#include <memory>

#include "base/result.hpp"
#include "game/dungeon/scenario.hpp"
#include "game/state/world.hpp"
#include "protocol/catalogue.hpp"
#include "protocol/command.hpp"
#include "protocol/event.hpp"
#include "protocol/view.hpp"

namespace emberdeep {

// Raise this with any change to the code that makes the same commands play out differently.
inline constexpr int kRulesVersion = 4;

struct RunSetup {
  std::uint64_t seed = 0;
  ClassKind hero_class;
  RulesKind rules;
  std::optional<Scenario> scenario;  // Takes the place of the first floor.
  std::optional<KitKind> kit;  // Without one, the class's usual kit, unless there is a scenario.
  int vow = 0;
  std::optional<int> depth;  // A floor to start on instead: see simulate/head_start.hpp.
};

World new_world(std::shared_ptr<const Content> content, const RunSetup& setup);

// A run at its first turn, on that floor of the same dungeon, with the hero of `played` rested.
World new_world_with(const World& played, int depth);

// Why `step` would refuse the command. The code is a Refusal.
Failure check(const World& world, const Command& command);

// The only way to change a world. A refusal says why, and changes nothing.
Result<Events> step(World& world, const Command& command);

View view_of(const World& world);

// A digest of the whole state, the same on every compiler and machine.
std::uint64_t hash_of(const World& world);

Catalogue catalogue_of(const Content& content);

}  // namespace emberdeep
