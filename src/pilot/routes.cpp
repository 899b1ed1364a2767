#include "pilot/routes.hpp"

#include "base/algorithms.hpp"
#include "pilot/errand.hpp"
#include "spatial/distance_map.hpp"
#include "spatial/footprint.hpp"

namespace emberdeep::pilot {
namespace {

// Gear of which the hero has one as good already, and can use only one.
bool is_spare(const View& view, const SeenItem& item) {
  return equipment_slots(item.category) == 1 &&
         std::ranges::any_of(view.pack, [&](const PackEntry& entry) {
           return entry.item.kind == item.kind && entry.item.bonus >= item.bonus;
         });
}

}  // namespace

BitGrid open_ground(const View& view, const Catalogue& catalogue, Daring daring) {
  const TileMap& map = view.map;
  BitGrid ground = map.layer(Layer::Safe);
  for (const Point cell : (map.layer(Layer::Walkable) - ground).points()) {
    const Tile tile = map[cell];
    // Fire and fresh gas die down, so out of sight they are not taken to be there still.
    const bool passed = map.is(cell, Layer::Restless) && !view.visible.has(cell) &&
                        !map.terrains().is_hazardous(tile.cleared());
    const Danger danger = map.terrains()[tile.terrain].danger;
    const Daring needed =
        danger == Danger::Wounds || tile.fire > 0 ? Daring::Reckless : Daring::Wet;
    if (passed || (daring >= needed && danger != Danger::Fall)) ground.add(cell);
  }
  for (const WindupCell& mark : view.windups) ground.remove(mark.at);
  for (const MonsterView& monster : view.monsters) {
    if (catalogue.monsters[monster.kind].rooted && daring == Daring::Safe)
      ground.remove(monster.at);
  }
  return ground;
}

BitGrid frontier(const View& view, const BitGrid& ground) {
  return view.map.layer(Layer::Known).inverted().grown() & ground;
}

BitGrid loot(const View& view, const Catalogue& catalogue, const BitGrid& ground) {
  BitGrid cells(view.map.size());
  for (const ItemView& lying : view.items) {
    // Taking the Ember starts the finale, which is the player's decision.
    const bool wanted = !lying.discarded && !is_ember(lying.item, catalogue) &&
                        has_room_for(view, lying.item) && !is_spare(view, lying.item);
    if (wanted && ground.has(lying.at)) cells.add(lying.at);
  }
  return cells;
}

bool has_room_for(const View& view, const SeenItem& item) {
  if (item.category == Category::Treasure || count_of(view.pack) < kPackSlots) return true;
  return stacks(item.category) && std::ranges::any_of(view.pack, [&](const PackEntry& entry) {
           return entry.item.kind == item.kind && entry.item.look == item.look;
         });
}

bool is_ember(const SeenItem& item, const Catalogue& catalogue) {
  return item.kind == catalogue.ember;
}

bool is_marked(const View& view, Point cell) {
  return find_by(view.windups, &WindupCell::at, cell) != nullptr;
}

bool is_harmful(const View& view, Point cell) {
  const Tile tile = view.map[cell];
  return tile.fire > 0 || tile.gas > 0 ||
         view.map.terrains()[tile.terrain].danger >= Danger::Wounds || is_marked(view, cell);
}

std::optional<Command> first_move(const View& view, const std::vector<Point>& path) {
  if (path.empty()) return std::nullopt;
  return command::Move{direction_to(view.hero.at, path.front())};
}

bool has_clear_shot(const View& view, Aim aim, Point target, std::optional<Point> victim) {
  if (distance(view.hero.at, target) > aim.range || !view.visible.has(target)) return false;
  const Footprint touched =
      footprint(view.map.layer(Layer::Clear), view.bodies(), aim, view.hero.at, target);
  return contains(touched.area, victim.value_or(target)) && !contains(touched.area, view.hero.at);
}

std::vector<Point> safe_route(const View& view, const Catalogue& catalogue, Point to) {
  const BitGrid ground = open_ground(view, catalogue);
  return ground.has(to) || view.monster_at(to) ? path_to(ground, view.hero.at, to)
                                               : std::vector<Point>();
}

}  // namespace emberdeep::pilot
