#include "support/random_mod.hpp"

#include <gtest/gtest.h>

#include <set>

#include "game/situations.hpp"
#include "game/state/invariants.hpp"

namespace emberdeep {
namespace {

TEST(RandomMods, LoadAndBetweenThemUseEveryVerb) {
  std::set<std::size_t> verbs;
  for (int seed = 0; seed < 24; ++seed) {
    for (const AbilityDef& ability : random_mod(seed)->abilities) {
      if (!ability.id.starts_with(kRandomModPrefix)) continue;
      for (const Effect& effect : ability.power.effects) verbs.insert(effect.verb.index());
    }
  }
  EXPECT_EQ(verbs.size(), std::variant_size_v<Verb>);
}

TEST(RandomMods, KeepTheWorldSoundUnderAnyCommands) {
  for_modded_situations(24, 8, [](World& world, Rng& rng) {
    for (int i = 0; i < 20; ++i) {
      const Failure broken = check_invariants(world);
      ASSERT_FALSE(broken) << broken->message << ", after " << i << " commands";
      static_cast<void>(step(world, random_command(world, rng)));
    }
  });
}

}  // namespace

}  // namespace emberdeep
