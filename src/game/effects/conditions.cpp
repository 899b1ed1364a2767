#include "game/effects/conditions.hpp"

#include "game/light/lantern.hpp"
#include "game/light/light.hpp"
#include "game/light/sight.hpp"
#include "game/monsters/factions.hpp"
#include "game/terrain/ground.hpp"
#include "game/terrain/room.hpp"

namespace emberdeep {
namespace {

// An enemy that the hero cannot see does not count, or the odds would give it away.
int enemies_beside(const World& world, const Creature& creature) {
  return static_cast<int>(std::ranges::count_if(kEightWays, [&](Point way) {
    const Creature* other = creature_at(world, creature.at + way);
    return other && hostile(world, creature, *other) && hero_sees(world, *other);
  }));
}

// Whether any test that is asked for comes out as `wanted`.
bool any_test_is(bool wanted, const World& world, const Condition& tests, const Creature* creature,
                 Point cell) {
  const auto of_cell = [&](std::optional<bool> asked, auto test) {
    return asked && (test() == *asked) == wanted;
  };
  const auto of_creature = [&](std::optional<bool> asked, auto test) {
    return of_cell(asked, [&] { return creature && test(*creature); });
  };
  const auto if_given = [](const auto& value) {
    return value ? std::optional(true) : std::nullopt;
  };
  const auto is_under = [&](Flame least) {
    return seeming_flame(world) >= least && lantern_lights(world, cell);
  };
  using It = const Creature&;

  return of_cell(tests.lit,
                 [&] {
                   return creature ? is_lit(world, *creature)
                                   : light_at(world, cell) != Light::Dark;
                 }) ||
         of_cell(if_given(tests.flame), [&] { return is_under(*tests.flame); }) ||
         of_cell(tests.dim, [&] { return !is_under(Flame::Open); }) ||
         of_cell(tests.narrow, [&] { return is_narrow(world.floor.map, cell); }) ||
         of_cell(if_given(tests.ground),
                 [&] { return world.floor.map.terrain(cell) == tests.ground; }) ||
         of_creature(tests.bloodied, [](It it) { return it.bloodied(); }) ||
         of_creature(tests.unhurt, [](It it) { return it.hp == it.max_hp; }) ||
         of_creature(tests.exhausted, [](It it) { return it.exhaustion() > 0; }) ||
         of_creature(tests.rested, [](It it) { return it.fatigue == 0; }) ||
         of_creature(tests.winded, [](It it) { return 2 * it.fatigue >= it.stamina(); }) ||
         of_creature(tests.wading, [&](It it) { return is_wading(world, it); }) ||
         of_creature(tests.hero, [](It it) { return it.is_hero(); }) ||
         of_creature(tests.unaware, [](It it) { return it.unaware(); }) ||
         of_creature(tests.asleep, [](It it) { return it.brain.mind == Mind::Asleep; }) ||
         of_creature(tests.newcomer, [](It it) { return it.newcomer; }) ||
         of_creature(tests.engaged, [&](It it) { return enemies_beside(world, it) > 0; }) ||
         of_creature(tests.crowded, [&](It it) { return enemies_beside(world, it) > 1; }) ||
         of_creature(if_given(tests.after), [&](It it) { return it.last_deed == tests.after; }) ||
         of_creature(if_given(tests.status), [&](It it) { return it.has(*tests.status); }) ||
         of_creature(if_given(tests.trait), [&](It it) { return it.has(*tests.trait); });
}

}  // namespace

bool all_are_true(const World& world, const Condition& tests, const Creature* creature,
                  Point cell) {
  return !any_test_is(false, world, tests, creature, cell);
}

bool any_is_true(const World& world, const Condition& tests, const Creature* creature, Point cell) {
  return any_test_is(true, world, tests, creature, cell);
}

}  // namespace emberdeep
