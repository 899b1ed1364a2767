#pragma once

// What the hero knows, but that would make every View dear. It is worked out only when asked for.

#include <functional>
#include <optional>
#include <vector>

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

// How the interface asks. Either may be empty, as it is while a recording is watched.
struct Queries {
  std::function<std::vector<FloorMemory>()> other_floors;
  std::function<EquipPreview(const SeenItem&)> equip_preview;
};

}  // namespace emberdeep
