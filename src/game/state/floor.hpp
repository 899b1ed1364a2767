#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "base/algorithms.hpp"
#include "content/definitions/definition.hpp"
#include "game/state/creature.hpp"
#include "model/places.hpp"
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

  bool covers(Point cell) const { return contains(cells, cell); }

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
  std::optional<Item> prize;
  std::vector<OfferKind> offers;  // Those not yet taken.

  static void fields(auto& self, auto& field) {
    field("kind", self.kind, Required{});
    field("at", self.at, Required{});
    field("state", self.state, Required{});
    field("prize", self.prize, OmitIfEmpty{});
    field("offers", self.offers, OmitIfEmpty{});
  }
  bool operator==(const Fixture&) const = default;
};

// How far one solution of a vault has got.
struct Attempt {
  int step = 0;      // The one that is wanted next.
  int held = 0;      // For how many turns that has been true.
  int began = 0;     // The turn on which the first was met.
  int furthest = 0;  // So many steps have had their effects.

  static void fields(auto& self, auto& field) {
    constexpr Between kCounter{.low = 0};
    field("step", self.step, kCounter);
    field("held", self.held, kCounter);
    field("began", self.began, kCounter);
    field("furthest", self.furthest, kCounter);
  }
  bool operator==(const Attempt&) const = default;
};

struct Vault {
  VaultKind kind;
  Rect area;
  std::vector<VaultMark> marks;
  VaultState state = VaultState::Sealed;
  int turns_inside = 0;           // The hero's.
  std::vector<Attempt> attempts;  // One for each solution, once the hero has been inside.

  bool was_entered() const { return turns_inside > 0; }

  static void fields(auto& self, auto& field) {
    field("kind", self.kind, Required{});
    field("area", self.area, Required{});
    field("marks", self.marks);
    field("state", self.state);
    field("turns_inside", self.turns_inside, Between{.low = 0});
    field("attempts", self.attempts);
  }
  bool operator==(const Vault&) const = default;
};

struct Floor {
  int depth = 1;
  std::optional<RouteKind> route;
  bool from_scenario = false;  // Nothing wanders in.
  Point start;
  Point goal;
  std::optional<Point> exit;
  std::vector<WayDown> ways;  // `goal` is the first. With none, it leads to a floor with no route.
  std::vector<Room> rooms;
  std::vector<Vault> vaults;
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
    field("route", self.route, OmitIfEmpty{});
    field("ways", self.ways, OmitIfEmpty{});
    field("rooms", self.rooms, OmitIfEmpty{});
    field("vaults", self.vaults, OmitIfEmpty{});
    field("fixtures", self.fixtures, OmitIfEmpty{});
    field("remembered_fixtures", self.remembered_fixtures, OmitIfEmpty{});
    field("heros_clouds", self.heros_clouds, OmitIfEmpty{});
  }
};

}  // namespace emberdeep
