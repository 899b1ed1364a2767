#include "game/effects/conditions.hpp"

#include "game/light/light.hpp"
#include "game/terrain/ground.hpp"

namespace emberdeep {
namespace {

// Whether any test that is asked for comes out as `wanted`.
bool any_comes_out(bool wanted, const World& world, const Condition& tests,
                   const Creature* creature, Point cell) {
  const auto is = [&](bool asked, auto test) {
    return ((creature && test(*creature)) == asked) == wanted;
  };
  const auto has_light = [&] {
    return creature ? is_lit(world, *creature) : light_at(world, cell) != Light::Dark;
  };
  return (tests.lit && (has_light() == *tests.lit) == wanted) ||
         (tests.flame &&
          (world.inventory.flame() >= *tests.flame && lantern_lights(world, cell)) == wanted) ||
         (tests.bloodied &&
          is(*tests.bloodied, [](const Creature& it) { return it.bloodied(); })) ||
         (tests.exhausted &&
          is(*tests.exhausted, [](const Creature& it) { return it.exhaustion() > 0; })) ||
         (tests.wading &&
          is(*tests.wading, [&](const Creature& it) { return is_wading(world, it); })) ||
         (tests.hero && is(*tests.hero, [](const Creature& it) { return it.is_hero(); })) ||
         (tests.status && is(true, [&](const Creature& it) { return it.has(*tests.status); })) ||
         (tests.trait && is(true, [&](const Creature& it) { return it.has(*tests.trait); }));
}

}  // namespace

bool all_are_true(const World& world, const Condition& tests, const Creature* creature,
                  Point cell) {
  return !any_comes_out(false, world, tests, creature, cell);
}

bool any_is_true(const World& world, const Condition& tests, const Creature* creature, Point cell) {
  return any_comes_out(true, world, tests, creature, cell);
}

}  // namespace emberdeep
