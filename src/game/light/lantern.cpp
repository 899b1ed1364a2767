#include "game/light/lantern.hpp"

#include "game/combat/blame.hpp"
#include "game/effects/conditions.hpp"
#include "game/effects/interpreter.hpp"
#include "game/light/light.hpp"
#include "game/monsters/senses.hpp"
#include "game/state/profile.hpp"
#include "game/terrain/room.hpp"

namespace emberdeep {
namespace {

constexpr int kGlimmerRadius = 2;

void wake_all_it_lights(Turn& turn) {
  for (Creature& monster : turn.world.floor.monsters) {
    if (monster.alive() && monster.brain.mind == Mind::Asleep &&
        lantern_lights(turn.world, monster.at))
      wake(turn, monster);
  }
}

int glare_of(const World& world) {
  const bool is_bright = world.inventory.lantern_burns() && world.inventory.flame() >= Flame::Open;
  return burning_flame(world).glare + (is_bright ? world.hero.bonus(Bonus::Glare) : 0);
}

// On each enemy that the lantern lights within the radius, and that `against` is true of.
void shine_on_enemies(Turn& turn, int radius, const Condition& against,
                      std::span<const Effect> effects) {
  World& world = turn.world;
  const Point lantern = lantern_cell(world);
  const DoingOf doing(turn, &world.hero);
  // No user, so that a lantern on the ground does not give away where the hero is.
  const Source source{.origin = lantern, .cause = {"lantern", "your lantern"}, .is_ground = true};
  // By index and count, since an effect may summon more.
  for (std::size_t i = 0, present = world.floor.monsters.size(); i < present; ++i) {
    Creature& monster = world.floor.monsters[i];
    if (monster.alive() && !monster.is_ally() && distance(monster.at, lantern) <= radius &&
        lantern_lights(world, monster.at) && all_are_true(world, against, &monster, monster.at))
      apply_effects_to(turn, source, effects, monster);
  }
}

}  // namespace

const FlameDef& burning_flame(const World& world) {
  const Inventory& held = world.inventory;
  if (held.has_ember) return world.content->dungeon.ember_flame;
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
  const int most = std::min(world.route() ? world.route()->sight : kMaxRadius,
                            std::max(kGlimmerRadius, kMaxRadius + world.hero.bonus(Bonus::Radius)));
  if (world.inventory.has_ember) return std::min(dungeon.ember_flame.radius, most);
  const int low = dungeon.low_oil;
  const int spare = (kMaxRadius - kGlimmerRadius) * std::min(world.inventory.oil, low);
  return std::min({dungeon.flames[world.inventory.flame()].radius,
                   kGlimmerRadius + ((spare + low - 1) / low), most});
}

bool is_in_beam(const World& world, Point cell) {
  if (!world.hero.has(Trait::Beam) || !world.inventory.lantern_burns() ||
      world.inventory.lantern_at)
    return false;
  const Point way = cell - world.hero.at;
  return way.x == 0 || way.y == 0 || magnitude(way.x) == magnitude(way.y);
}

Flame seeming_flame(const World& world) {
  return std::min(world.inventory.flame(),
                  world.hero.has(Trait::Shrouded) ? Flame::Low : Flame::High);
}

int sight_radius(const World& world) {
  const Inventory& held = world.inventory;
  const int own = held.lantern_at ? held_flame(world).radius : flame_radius(world);
  return std::clamp(own + world.hero.bonus(Bonus::Light), 1, kMaxRadius);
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
  if (world.inventory.lantern != Lantern::Open || world.inventory.has_ember ||
      world.hero.has(Trait::SealedLantern))
    return false;
  world.inventory.lantern = Lantern::Out;
  turn.tell(how);
  return true;
}

bool is_in_glare(const World& world, Point cell) {
  const int glare = glare_of(world);
  return glare > 0 && distance(cell, lantern_cell(world)) <= glare && lantern_lights(world, cell);
}

void shine_lantern(Turn& turn) {
  World& world = turn.world;
  const FlameDef& flame = burning_flame(world);
  if (flame.wakes) wake_all_it_lights(turn);
  if (!flame.effects.empty()) shine_on_enemies(turn, flame.glare, {}, flame.effects);

  const Creature& hero = world.hero;
  if (!hero.profile.triggers.has(Trigger::Shine)) return;
  const bool was_reacting = std::exchange(turn.reacting, true);
  for (const Perks* perks : perks_of(world, hero)) {
    for (const Reaction& reaction : perks->reactions) {
      if (reaction.trigger == Trigger::Shine &&
          all_are_true(world, reaction.only_while, &hero, hero.at))
        shine_on_enemies(turn, reaction.radius > 0 ? reaction.radius : kMaxRadius, reaction.against,
                         reaction.effects);
    }
  }
  turn.reacting = was_reacting;
}

void resettle_lantern(Turn& turn) {
  World& world = turn.world;
  std::optional<Point>& at = world.inventory.lantern_at;
  if (!at) return;
  const TileMap& map = world.floor.map;
  if (map.is(*at, Quality::Wet)) put_out_lantern(turn, event::Notice::LanternDoused);
  if (!map.can_stand_on(*at) || map.is_grave(*at))
    at = nearest_room(world.floor, *at, kMaxRadius);  // With nowhere to go, it is back in hand.
}

}  // namespace emberdeep
