#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "content/content.hpp"
#include "model/tile_map.hpp"

namespace emberdeep {

inline constexpr Size kFloorSize{80, 40};

struct PlannedMonster {
  MonsterKind kind;
  Point at;
  Mind mind = Mind::Asleep;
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
  bool operator==(const PlannedFixture&) const = default;
};

// A floor before anything on it has moved.
struct FloorPlan {
  Generator generator{};
  TileMap map;
  Point start;  // Stairs up, on every floor but the first.
  Point goal;   // Stairs down; on the last floor, plain ground with the Ember among `items`.
  std::optional<Point>
      exit;  // On the last floor: the ground, far from the Ember, where the way out will open.
  std::vector<PlannedMonster> monsters;
  std::vector<PlannedItem> items;
  std::vector<PlannedFixture> fixtures;
  std::vector<PrefabKind> prefabs;
  bool operator==(const FloorPlan&) const = default;
};

// The result follows from the arguments alone. `generator` overrides the act's own choice.
FloorPlan plan_floor(const Content& content, std::uint64_t seed, int depth,
                     std::optional<Generator> generator = {});

}  // namespace emberdeep
