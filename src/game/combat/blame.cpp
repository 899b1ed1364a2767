#include "game/combat/blame.hpp"

#include <algorithm>

namespace emberdeep {

bool is_heros_doing(const Turn& turn) {
  return turn.culprit != nullptr && turn.culprit->faction() == Faction::Hero;
}

void lay_blame(const Turn& turn, Creature& creature) {
  if (turn.culprit == nullptr || turn.culprit == &creature || creature.is_hero()) return;
  creature.blames_hero = is_heros_doing(turn);
}

Creature* blamed_by(World& world, const Creature& creature) {
  return creature.blames_hero ? &world.hero : nullptr;
}

void drop_spent_blame(const World& world, Creature& creature) {
  if (creature.statuses.empty() && world.floor.map.is(creature.at, Layer::Safe))
    creature.blames_hero = false;
}

void claim_cloud(Turn& turn, Point cell) {
  std::vector<Point>& cells = turn.world.floor.heros_clouds;
  const auto place = std::ranges::lower_bound(cells, cell);
  const bool is_listed = place != cells.end() && *place == cell;
  if (is_listed == is_heros_doing(turn)) return;
  is_listed ? cells.erase(place) : cells.insert(place, cell);
}

Creature* maker_of_cloud(World& world, Point cell) {
  return std::ranges::binary_search(world.floor.heros_clouds, cell) ? &world.hero : nullptr;
}

void drop_spent_clouds(Floor& floor) {
  std::erase_if(floor.heros_clouds,
                [&](Point cell) { return !floor.map.is(cell, Layer::Restless); });
}

}  // namespace emberdeep
