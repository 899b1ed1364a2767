#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "content/content.hpp"
#include "model/places.hpp"
#include "model/tile_map.hpp"

namespace emberdeep {

struct PlannedMonster {
  MonsterKind kind;
  Point at;
  Mind mind = Mind::Asleep;
  Faction faction = Faction::Dungeon;
  bool operator==(const PlannedMonster&) const = default;
};

struct PlannedItem {
  Item item;
  Point at;
  bool operator==(const PlannedItem&) const = default;
};

struct PlannedFixture {
  FixtureKind kind;
  Point at;
  std::optional<Item> prize;
  bool operator==(const PlannedFixture&) const = default;
};

struct PlannedVault {
  VaultKind kind;
  Rect area;
  std::vector<VaultMark> marks;  // Those that its steps name.
  bool operator==(const PlannedVault&) const = default;
};

// A floor before anything on it has moved.
struct FloorPlan {
  Generator generator{};
  TileMap map;
  Point start;  // Stairs up, on every floor but the first.
  Point goal;   // Stairs down; on the last floor, plain ground with the Ember among `items`.
  // On the last floor: the ground, far from the Ember, where the way out will open.
  std::optional<Point> exit;
  std::vector<WayDown> ways;  // `goal` is the first. None, if no route leads to the next floor.
  std::vector<PlannedMonster> monsters;
  std::vector<PlannedItem> items;
  std::vector<PlannedFixture> fixtures;
  std::vector<PrefabKind> prefabs;
  std::vector<PlannedVault> vaults;
  std::vector<Room> rooms;
  bool operator==(const FloorPlan&) const = default;
};

// The result follows from the arguments alone. `generator` overrides the act's own choice.
FloorPlan plan_floor(const Content& content, std::uint64_t seed, int depth,
                     std::optional<Generator> generator = {}, std::optional<RouteKind> route = {});

// The routes by which this depth can be reached: two, if the content has so many for it.
std::vector<RouteKind> routes_to(const Content& content, std::uint64_t seed, int depth);

}  // namespace emberdeep
