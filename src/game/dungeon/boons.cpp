#include "game/dungeon/boons.hpp"

#include "base/algorithms.hpp"
#include "base/lottery.hpp"
#include "game/describe/gist.hpp"
#include "game/state/profile.hpp"

namespace emberdeep {

namespace {

KindSet<StatusKind> statuses_hero_inflicts(const World& world) {
  KindSet<StatusKind> statuses;
  for (const Perks* perks : perks_of(world, world.hero))
    statuses.add(gist_of(*world.content, *perks).gives);
  return statuses;
}

bool clashes(const World& world, BoonKind kind) {
  const auto& boons = world.content->boons;
  return std::ranges::any_of(world.inventory.boons, [&](BoonKind held) {
    return held == kind || contains(boons[kind].not_with, held) ||
           contains(boons[held].not_with, kind);
  });
}

// Whether the boon rewards guarding or heaving, when the hero has given that move up.
bool needs_a_lost_move(const World& world, const BoonDef& boon) {
  const Creature& hero = world.hero;
  if (hero.can(Activity::Guard) && hero.can(Activity::Heave)) return false;
  const Gist gist = gist_of(*world.content, boon.perks);
  return (gist.rewards.has(Habit::Guarding) && !hero.can(Activity::Guard)) ||
         (gist.rewards.has(Habit::Heaving) && !hero.can(Activity::Heave));
}

// How much likelier a family's boons are for those already held, in percent. It stops growing, so
// that the other families never vanish from the offers.
int lean_towards(const World& world, std::optional<FamilyKind> family) {
  constexpr int kMostCounted = 3;
  if (!family) return 100;
  const Content& content = *world.content;
  auto held = std::ranges::count(world.inventory.boons, family,
                                 [&](BoonKind kind) { return content.boons[kind].family; });
  if (world.kit && content.kits[*world.kit].family == family) ++held;
  return 100 + (content.dungeon.family_lean * std::min(static_cast<int>(held), kMostCounted));
}

bool offer(World& world, int depth, int count, bool keystones) {
  const auto& boons = world.content->boons;
  const KindSet<StatusKind> inflicted = statuses_hero_inflicts(world);
  PendingChoice choice{Question::Boon};
  const auto weight_of = [&](BoonKind kind) {
    const BoonDef& boon = boons[kind];
    const bool suits = boon.keystone == keystones &&
                       boon.only_for.value_or(world.hero_class) == world.hero_class &&
                       !contains(boon.never_for, world.hero_class) &&
                       (!boon.needs || inflicted.has(*boon.needs));
    if (!suits || clashes(world, kind) || needs_a_lost_move(world, boon) ||
        contains(choice.boons, kind))
      return 0;
    return boon.rarity.weight_at(depth) * lean_towards(world, boon.family) / 10;
  };

  Rng rng(world.seed, keystones ? "keystones" : "boons", depth);
  for (; count > 0; --count) {
    if (const auto drawn = draw_weighted(boons, rng, weight_of)) choice.boons.push_back(*drawn);
  }
  if (choice.boons.empty()) return false;
  world.choices.push_back(std::move(choice));
  return true;
}

}  // namespace

void offer_boons(World& world, int depth) {
  constexpr int kBoonsOffered = 3;
  constexpr int kMostOffered = 6;
  const int extra = std::exchange(world.inventory.extra_boons, 0) +
                    world.hero.bonus(Bonus::Choices) + (world.route() ? world.route()->boons : 0);
  offer(world, depth, std::clamp(kBoonsOffered + extra, 1, kMostOffered), false);
}

bool keystones_await(const World& world) {
  const int depth = world.floor.depth;
  const ActDef& act = world.content->acts[world.content->act_at(depth)];
  return act.keystones > 0 && depth == act.last_depth && depth == world.tally.deepest &&
         depth != world.tally.keystone_depth;
}

void offer_keystones(Turn& turn) {
  World& world = turn.world;
  if (!keystones_await(world)) return;
  const int depth = world.floor.depth;
  world.tally.keystone_depth = depth;
  if (offer(world, depth, turn.content.acts[turn.content.act_at(depth)].keystones, true))
    turn.tell(event::Notice::KeystonesOffered);
}

}  // namespace emberdeep
