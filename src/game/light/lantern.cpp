#include "game/light/lantern.hpp"

#include "game/combat/blame.hpp"
#include "game/effects/interpreter.hpp"
#include "game/light/light.hpp"
#include "game/monsters/senses.hpp"
#include "game/terrain/movement.hpp"

namespace emberdeep {
namespace {

constexpr int kGlimmerRadius = 2;
constexpr int kEmberRadius = 5;

void wake_all_it_lights(Turn& turn) {
  for (Creature& monster : turn.world.floor.monsters) {
    if (monster.alive() && monster.brain.mind == Mind::Asleep &&
        lantern_lights(turn.world, monster.at))
      wake(turn, monster);
  }
}

}  // namespace

const FlameDef& burning_flame(const World& world) {
  const Inventory& held = world.inventory;
  return world.content->dungeon.flames[held.oil > 0 ? held.flame() : Flame::Shuttered];
}

const FlameDef& held_flame(const World& world) {
  return world.inventory.lantern_at ? world.content->dungeon.flames[Flame::Shuttered]
                                    : burning_flame(world);
}

Point lantern_cell(const World& world) {
  return world.inventory.lantern_at.value_or(world.hero.at);
}

int flame_radius(const World& world) {
  const DungeonDef& dungeon = world.content->dungeon;
  const int low = dungeon.low_oil;
  const int spare = (kMaxRadius - kGlimmerRadius) * std::min(world.inventory.oil, low);
  return std::min({dungeon.flames[world.inventory.flame()].radius,
                   kGlimmerRadius + ((spare + low - 1) / low),
                   world.route() ? world.route()->sight : kMaxRadius});
}

int sight_radius(const World& world) {
  const Inventory& held = world.inventory;
  const int own = held.lantern_at ? held_flame(world).radius : flame_radius(world);
  return std::clamp(own + world.hero.bonus(Bonus::Light), held.has_ember ? kEmberRadius : 1,
                    kMaxRadius);
}

void set_flame(Turn& turn, Flame flame) {
  using enum event::Notice;
  constexpr EnumMap<Flame, event::Notice> kNotices{
      {LanternShuttered, FlameLow, LanternOpened, FlameHigh}};
  Inventory& held = turn.world.inventory;
  held.lantern = flame == Flame::Shuttered ? Lantern::Shuttered : Lantern::Open;
  held.turned_to.reset();
  if (flame == Flame::Low || flame == Flame::High) held.turned_to = flame;
  turn.tell(kNotices[flame]);
}

bool put_out_lantern(Turn& turn, event::Notice how) {
  World& world = turn.world;
  if (world.inventory.lantern != Lantern::Open || world.hero.has(Trait::SealedLantern))
    return false;
  world.inventory.lantern = Lantern::Out;
  turn.tell(how);
  return true;
}

bool is_in_glare(const World& world, Point cell) {
  const int glare = burning_flame(world).glare;
  return glare > 0 && distance(cell, lantern_cell(world)) <= glare && lantern_lights(world, cell);
}

void shine_lantern(Turn& turn) {
  World& world = turn.world;
  const FlameDef& flame = burning_flame(world);
  if (flame.wakes) wake_all_it_lights(turn);
  if (flame.effects.empty()) return;

  const Point lantern = lantern_cell(world);
  std::vector<Point> cells;
  Rect{lantern.x, lantern.y, 1, 1}.grown(flame.glare).for_each([&](Point cell) {
    if (is_in_glare(world, cell)) cells.push_back(cell);
  });
  const DoingOf doing(turn, &world.hero);
  // No user, so that a lantern on the ground does not give away where the hero is.
  const Source source{.origin = lantern, .cause = {"lantern", "your lantern"}, .is_ground = true};
  for (const Point cell : cells) {
    if (Creature* creature = creature_at(world, cell);
        creature && creature->faction() != Faction::Hero)
      apply_effects_to(turn, source, flame.effects, *creature);
  }
}

void resettle_lantern(Turn& turn) {
  World& world = turn.world;
  std::optional<Point>& at = world.inventory.lantern_at;
  if (!at) return;
  const TileMap& map = world.floor.map;
  if (map.is(*at, Quality::Wet)) put_out_lantern(turn, event::Notice::LanternDoused);
  if (!map.can_stand_on(*at) || map.terrains()[map[*at].terrain].danger >= Danger::Wounds)
    at = nearest_room(world.floor, *at, kMaxRadius);  // With nowhere to go, it is back in hand.
}

}  // namespace emberdeep
