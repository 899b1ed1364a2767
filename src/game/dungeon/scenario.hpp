#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "base/result.hpp"
#include "codec/decoder.hpp"
#include "codec/toml.hpp"
#include "content/content.hpp"
#include "model/places.hpp"
#include "model/run.hpp"
#include "model/tile_map.hpp"

namespace emberdeep {

// What a scenario may set on the hero or a monster. The rest comes from its class or kind.
struct Overrides {
  EnumMap<Stat, std::optional<int>> stats;
  std::optional<int> hp;  // Sets the maximum too, unless that is given.
  std::optional<int> max_hp;
  std::optional<int> fatigue;
  std::optional<int> stamina;
  Statuses statuses;

  static void fields(auto& self, auto& field) {
    constexpr Between kHitPoints{1, 1'000'000};
    constexpr Between kAmount{0, 100'000};
    for (const Stat stat : kAll<Stat>)
      field(name_of(stat), self.stats[stat], Between{kLowestStat, kHighestStat});
    field("hp", self.hp, kHitPoints);
    field("max_hp", self.max_hp, kHitPoints);
    field("fatigue", self.fatigue, kAmount);
    field("stamina", self.stamina, kAmount);
    field("statuses", self.statuses, kAmount);
  }
};

struct ScenarioGear {
  Item item;
  bool known = true;
};

struct ScenarioHero {
  Overrides overrides;
  std::optional<int> oil;
  Lantern lantern = Lantern::Open;
  std::optional<Flame> flame;  // In place of `lantern`.
  std::vector<ScenarioGear> gear;
  std::vector<BoonKind> boons;
};

struct ScenarioMonster {
  MonsterKind kind;
  Point at;
  Mind mind = Mind::Asleep;
  std::optional<Faction> faction;
  Overrides overrides;
};

struct ScenarioItem {
  Item item;
  Point at;
};

struct ScenarioFixture {
  FixtureKind kind;
  Point at;
};

// A drawn floor, for tests, tutorials and mod authors.
struct Scenario {
  int depth = 1;
  std::optional<RouteKind> route;  // For how the floor plays. It adds nothing to the drawing.
  TileMap map;
  Point start;
  ScenarioHero hero;
  std::vector<ScenarioMonster> monsters;
  std::vector<ScenarioItem> items;
  std::vector<ScenarioFixture> fixtures;
  std::vector<WayDown> ways;
};

// The error lists every mistake, with its file and line.
// `read_more` may take keys of the caller's own from the top of the file.
Result<Scenario> read_scenario(const SourceFile& file, const Content& content,
                               const std::function<void(TableKeys&, Decoder&)>& read_more = {});

}  // namespace emberdeep
