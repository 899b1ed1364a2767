#pragma once

// The questions that a client can put to the rules. A client has no rule of its own about what is
// legal or what is dangerous: it asks. Every answer comes from the hero's knowledge alone, so
// asking never gives away more than the View does, and none of them changes the run.

#include <functional>
#include <optional>
#include <vector>

#include "protocol/catalogue.hpp"
#include "protocol/command.hpp"
#include "protocol/epilogue.hpp"
#include "protocol/forecast.hpp"
#include "protocol/refusal.hpp"
#include "protocol/view.hpp"

namespace emberdeep {

// A floor that the hero has left, as last seen.
struct FloorMemory {
  int depth = 1;
  ActKind act;
  TileMap map;
  std::vector<ItemView> items;
  bool operator==(const FloorMemory&) const = default;
};

// The hero's numbers that gear can change.
struct Figures {
  Dice damage;
  Stat attack_stat{};
  std::optional<Dice> shot;
  int reach = 1;
  int armour = 0;
  Stats stats;
  int stamina = 0;
  int speed = 100;
  int light = 0;
};

// What would come of equipping an item, and of enchanting it.
struct EquipPreview {
  Figures now;
  std::optional<Figures> equipped;
  std::optional<SeenItem> replaces;
  std::optional<Figures> enchanted;  // And equipped.
  int charges_gained = 0;            // By enchanting a wand.
};

// The functions are empty where there is no run to ask, as while a recording is watched.
struct Queries {
  // Why the command would be refused, with a Refusal as the code. This is cheap.
  std::function<Failure(const Command&)> check;
  // Every command that would be accepted. An aimed one is there for each creature in view.
  std::function<std::vector<Command>()> legal;
  // This plays the command out many times, so ask it of one command and not of a hundred.
  std::function<Forecast(const Command&)> forecast;
  // This is as slow as a forecast. A command that would be refused has no peril.
  std::function<Peril(const Command&)> peril;

  // The hazards of one cell, the most pressing first.
  std::function<std::vector<Hazard>(Point, Protection)> hazards;
  // The known cells that can be walked with no danger greater than this, and no wind-up on them.
  std::function<BitGrid(Danger, Protection)> passable;
  std::function<bool(const SeenItem&)> has_room_for;

  std::function<std::vector<FloorMemory>()> other_floors;
  std::function<EquipPreview(const SeenItem&)> equip_preview;
  // The catalogue with what abilities cost this hero. Absent if they cost what they do anyone.
  std::function<std::optional<Catalogue>()> own_catalogue;
  // Absent until the run is over.
  std::function<std::optional<Epilogue>()> epilogue;
};

}  // namespace emberdeep
