#include "game/effects/conditions.hpp"

#include "game/light/light.hpp"
#include "game/terrain/ground.hpp"

namespace emberdeep {
namespace {

// Whether any test that is asked for comes out as `wanted`.
bool any_comes_out(bool wanted, const World& world, const Condition& tests,
                   const Creature* creature, Point cell) {
  const auto is = [&](auto test) { return (creature && test(*creature)) == wanted; };
  return (tests.lit && (light_at(world, cell) != Light::Dark) == wanted) ||
         (tests.exhausted && is([](const Creature& it) { return it.exhaustion() > 0; })) ||
         (tests.wading && is([&](const Creature& it) { return is_wading(world, it); })) ||
         (tests.hero && is([](const Creature& it) { return it.is_hero(); })) ||
         (tests.status && is([&](const Creature& it) { return it.has(*tests.status); })) ||
         (tests.trait && is([&](const Creature& it) { return it.has(*tests.trait); }));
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
