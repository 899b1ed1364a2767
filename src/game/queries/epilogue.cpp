#include <algorithm>

#include "game/dungeon/score.hpp"
#include "game/game.hpp"
#include "game/items/knowledge.hpp"
#include "game/queries/answers.hpp"

namespace emberdeep {
namespace {

// Solid rock stays unknown, or the floor's shape would be lost in it.
void reveal_ground(const TileMap& truth, TileMap& shown) {
  bounds(truth.size()).for_each([&](Point cell) {
    const auto is_open = [&](Point way) { return truth.terrain(cell + way) != Terrain::Wall; };
    if (is_open({}) || std::ranges::any_of(kEightWays, is_open)) shown.set(cell, truth[cell]);
  });
}

View revealed_view(const World& world) {
  const Floor& floor = world.floor;
  View view = view_of(world);
  reveal_ground(floor.map, view.map);
  view.ways = floor.ways;
  view.heard.clear();
  view.items.clear();
  for (const FloorItem& lying : floor.items) {
    view.items.push_back({lying.at, as_named(*world.content, lying.item)});
    view.items.back().item.look = as_seen(world, lying.item).look;  // It is drawn by that.
  }
  view.monsters.clear();
  view.allies.clear();
  for (const Creature& monster : floor.monsters) {
    if (!monster.alive() || !monster.kind) continue;
    (monster.is_ally() ? view.allies : view.monsters)
        .push_back({{.at = monster.at, .hp = monster.hp, .max_hp = monster.max_hp},
                    monster.id,
                    *monster.kind,
                    monster.brain.mind});
  }
  return view;
}

}  // namespace

std::optional<Epilogue> epilogue_of(const World& world) {
  if (world.state == RunState::Playing) return std::nullopt;
  Epilogue epilogue{.score = score_lines(world), .revealed = revealed_view(world)};
  const auto add = [&](const Floor& floor) {
    epilogue.floors.push_back(
        {floor.depth, world.content->act_at(floor.depth), floor.route, floor.turns_spent});
  };
  add(world.floor);
  for (const Floor& floor : world.other_floors) add(floor);
  std::ranges::sort(epilogue.floors, {}, &FloorVisited::depth);
  return epilogue;
}

}  // namespace emberdeep
