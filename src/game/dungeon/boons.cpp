#include "game/dungeon/boons.hpp"

#include "base/algorithms.hpp"
#include "base/lottery.hpp"

namespace emberdeep {

void offer_boons(World& world, int depth) {
  constexpr int kBoonsOffered = 3;
  const auto& boons = world.content->boons;
  Rng rng(world.seed, "boons", depth);
  PendingChoice choice{Question::Boon};
  const auto weight_of = [&](BoonKind kind) {
    const bool suits = boons[kind].only_for.value_or(world.hero_class) == world.hero_class;
    const bool is_new = !contains(world.inventory.boons, kind) && !contains(choice.boons, kind);
    return suits && is_new ? boons[kind].rarity.weight_at(depth) : 0;
  };
  constexpr int kMostOffered = 6;
  const int extra =
      std::exchange(world.inventory.extra_boons, 0) + (world.route() ? world.route()->boons : 0);
  for (int i = 0; i < std::min(kBoonsOffered + extra, kMostOffered); ++i) {
    if (const auto drawn = draw_weighted(boons, rng, weight_of)) choice.boons.push_back(*drawn);
  }
  if (!choice.boons.empty()) world.choices.push_back(std::move(choice));
}

}  // namespace emberdeep
