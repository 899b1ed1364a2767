#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "content/definitions/definition.hpp"
#include "game/state/creature.hpp"
#include "model/tile_map.hpp"

namespace emberdeep {

struct FloorItem {
  Item item;
  Point at;
  bool discarded = false;

  static void fields(auto& self, auto& field) {
    Item::fields(self.item, field);
    field("at", self.at, Required{});
    field("discarded", self.discarded);
  }
};

// An attack that has marked its cells and not yet landed.
struct Windup {
  AbilityKind ability;
  std::optional<CreatureId> owner;  // None when it is the floor's own.
  Point impact;
  std::vector<Point> cells;
  int due = 0;  // Counted in the hero's actions, so that even a slowed hero gets to move.

  static void fields(auto& self, auto& field) {
    field("ability", self.ability, Required{});
    field("owner", self.owner);
    field("impact", self.impact);
    field("cells", self.cells);
    field("due", self.due);
  }
};

struct Fixture {
  FixtureKind kind;
  Point at;
  std::string state;

  static void fields(auto& self, auto& field) {
    field("kind", self.kind, Required{});
    field("at", self.at, Required{});
    field("state", self.state, Required{});
  }
  bool operator==(const Fixture&) const = default;
};

// Names a floor. Floors at one depth differ by their branch, and each follows from the seed and its
// id alone.
struct FloorId {
  int depth = 1;
  int branch = 0;
  auto operator<=>(const FloorId&) const = default;
};

struct Floor {
  int depth = 1;
  int branch = 0;
  int branch_below = 0;        // That of the floor which its stairs and pits lead down to.
  bool from_scenario = false;  // Nothing wanders in.
  Point start;
  Point goal;
  std::optional<Point> exit;
  TileMap map;
  std::deque<Creature> monsters;  // A deque, so that summoning leaves references to the rest valid.
  std::vector<FloorItem> items;
  std::vector<Windup> windups;
  std::vector<Fixture> fixtures;
  std::vector<Point> heros_clouds;  // The cells whose fire or gas the hero began, in order.

  TileMap memory;
  std::vector<FloorItem> remembered_items;
  std::vector<Fixture> remembered_fixtures;
  int turns_spent = 0;
  int left_turn = 0;

  // Rebuilt, never stored.
  BitGrid occupied;          // By the living, the hero among them.
  std::uint64_t digest = 0;  // While the hero is away, when the floor cannot change.

  FloorId id() const { return {depth, branch}; }
  FloorId below() const { return {depth + 1, branch_below}; }

  static void fields(auto& self, auto& field) {
    field("depth", self.depth, Required{}, kDepthRange);
    field("drawn", self.from_scenario);
    field("start", self.start, Required{});
    field("goal", self.goal, Required{});
    field("exit", self.exit);
    field("map", self.map, Required{});
    field("monsters", self.monsters);
    field("items", self.items);
    field("threats", self.windups);
    field("memory", self.memory, Required{});
    field("remembered_items", self.remembered_items);
    field("turns_spent", self.turns_spent);
    field("left_turn", self.left_turn);
    field("branch", self.branch, OmitIfEmpty{});
    field("branch_below", self.branch_below, OmitIfEmpty{});
    field("fixtures", self.fixtures, OmitIfEmpty{});
    field("remembered_fixtures", self.remembered_fixtures, OmitIfEmpty{});
    field("heros_clouds", self.heros_clouds, OmitIfEmpty{});
  }
};

}  // namespace emberdeep
