#pragma once

// The View is the run as the hero knows it: the map as remembered, the monsters in sight, and items
// by their looks. The interface and the bots get this and never the World, and the build stops them
// from including it. So they cannot cheat even by accident, and a recording of Views can be watched
// with no rules at all.

#include <cstdint>
#include <optional>
#include <vector>

#include "base/fields.hpp"
#include "base/local_mask.hpp"
#include "model/places.hpp"
#include "model/run.hpp"
#include "model/tile_map.hpp"
#include "protocol/views/choice.hpp"
#include "protocol/views/creatures.hpp"
#include "protocol/views/items.hpp"
#include "protocol/views/places.hpp"

namespace emberdeep {

// All that the hero knows, and nothing else.
struct View {
  std::uint64_t seed = 0;
  RulesKind rules;
  int vow = 0;
  int turn = 0;
  int depth = 1;
  int deepest = 1;
  ActKind act;
  std::optional<RouteKind> route;
  RunState state{};
  int score = 0;
  int kills = 0;
  std::optional<Cause> killer;
  std::optional<EndingKind> ending;
  bool keystones_await = false;  // This floor's boss still guards them.
  int turns_on_floor = 0;
  int quiet_turns = 0;  // Since the hero last dealt or took a blow.

  HeroView hero;
  TileMap map;        // As last seen.
  LocalMask visible;  // Centred on the hero.
  LocalMask glow;     // The visible cells that something other than the lantern lights.
  std::vector<MonsterView> monsters;  // Enemies, nearest first.
  std::vector<MonsterView> allies;    // Likewise. They have no odds.
  std::vector<Heard> heard;           // Likewise.
  std::vector<FixtureView> fixtures;
  std::vector<WayDown> ways;  // Those seen, of the stairs down that lead to a route.
  std::vector<Room> rooms;    // Those of which any part has been seen.
  std::vector<VaultView> vaults;
  std::vector<ItemView> items;
  std::vector<WindupCell> windups;
  std::vector<PackEntry> pack;  // In order of slot.
  std::vector<Discovery> discoveries;
  std::optional<Choice> choice;

  const MonsterView* monster_at(Point cell) const;  // An enemy.
  const MonsterView* ally_at(Point cell) const;
  const PackEntry* in_slot(int slot) const;
  const PackEntry* equipped(Category category) const;

  // The cells that hold an enemy or an ally in view.
  BitGrid bodies() const;

  static void fields(auto& self, auto& field) {
    field("seed", self.seed);
    field("rules", self.rules, Required{});
    field("turn", self.turn);
    field("depth", self.depth);
    field("deepest", self.deepest);
    field("act", self.act, Required{});
    field("state", self.state);
    field("score", self.score);
    field("kills", self.kills);
    field("killer", self.killer);
    field("vow", self.vow, OmitIfEmpty{});
    field("ending", self.ending);
    field("keystones_await", self.keystones_await, OmitIfEmpty{});
    field("turns_on_floor", self.turns_on_floor);
    field("quiet_turns", self.quiet_turns);
    field("hero", self.hero, Required{});
    field("map", self.map, Required{});
    field("visible", self.visible);
    field("glow", self.glow);
    field("monsters", self.monsters);
    field("allies", self.allies, OmitIfEmpty{});
    field("fixtures", self.fixtures, OmitIfEmpty{});
    field("route", self.route);
    field("heard", self.heard, OmitIfEmpty{});
    field("ways", self.ways, OmitIfEmpty{});
    field("rooms", self.rooms, OmitIfEmpty{});
    field("vaults", self.vaults, OmitIfEmpty{});
    field("items", self.items);
    field("marks", self.windups);
    field("pack", self.pack);
    field("discoveries", self.discoveries);
    field("choice", self.choice);
  }
  bool operator==(const View&) const = default;
};

}  // namespace emberdeep
