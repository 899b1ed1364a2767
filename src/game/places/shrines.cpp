#include "game/places/shrines.hpp"

#include "base/algorithms.hpp"
#include "base/lottery.hpp"
#include "game/effects/interpreter.hpp"
#include "game/light/oil.hpp"
#include "game/terrain/fixtures.hpp"
#include "game/turn/choices.hpp"

namespace emberdeep {
namespace {

bool would_work(const World& world, const Verb& any) {
  const auto has_answer = [&](const PendingChoice& choice) {
    return !options_for(world, choice).empty();
  };
  return match(
      any, [&](const verb::Identify&) { return has_answer({Question::Identify}); },
      [&](const verb::Enchant& enchant) {
        return has_answer({.question = Question::Enchant, .only = enchant.only});
      },
      [&](const verb::Inscribe& inscribe) {
        return has_answer({.question = Question::Inscribe, .rune = inscribe.rune});
      },
      [&](const verb::Recharge&) {
        return has_answer({.question = Question::Enchant, .only = {Category::Wand}});
      },
      [&](const verb::Raise& raise) { return world.hero.stats[raise.stat] < kHighestStat; },
      [&](const verb::Widen&) { return world.tally.deepest < world.content->last_depth(); },
      [](const auto& /*other*/) { return true; });
}

}  // namespace

std::vector<OfferKind> draw_offers(const World& world, const FixtureDef& shrine) {
  const auto& offers = world.content->offers;
  Rng rng(world.seed, "offers", world.floor.depth);
  std::vector<OfferKind> drawn;
  for (int left = shrine.offers; left > 0; --left) {
    const auto kind = draw_weighted(offers, rng, [&](OfferKind each) {
      return contains(drawn, each) ? 0 : offers[each].rarity.weight_at(world.floor.depth);
    });
    if (kind) drawn.push_back(*kind);
  }
  return drawn;
}

bool is_live_shrine(const World& world, const Fixture& fixture) {
  const FixtureDef& def = world.content->fixtures[fixture.kind];
  return def.offers > 0 && state_of(world, fixture) == def.states.data();
}

bool is_useful(const World& world, OfferKind offer) {
  return std::ranges::any_of(world.content->offers[offer].effects,
                             [&](const Effect& effect) { return would_work(world, effect.verb); });
}

int price_of(const World& world, OfferKind offer) {
  const int percent = 100 - std::min(world.hero.bonus(Bonus::Haggle), 100);
  return storable(std::int64_t{world.content->offers[offer].price_at(world.floor.depth)} * percent /
                  100);
}

int gem_oil(const World& world) {
  const DungeonDef& dungeon = world.content->dungeon;
  return std::min(storable(std::int64_t{world.tally.treasure} * dungeon.gem_oil / 100),
                  dungeon.max_oil - world.inventory.oil);
}

std::vector<Option> shrine_options(const World& world, Point shrine) {
  std::vector<Option> options(1);
  const Fixture* fixture = fixture_at(world, shrine);
  if (!fixture) return options;
  for (const OfferKind kind : fixture->offers)
    options.push_back({.offer = kind, .price = price_of(world, kind)});

  if (const int oil = gem_oil(world); oil > 0)
    options.push_back({.gem_score = world.tally.treasure, .price = -oil});
  return options;
}

void trade(Turn& turn, Point shrine, const Option& option) {
  World& world = turn.world;
  if (option == Option{}) return;
  turn.tell(event::Traded{option.offer, option.price});
  pay_oil(turn, option.price);
  if (!option.offer) {
    world.tally.gems = world.tally.treasure = 0;
    return;
  }

  std::erase(find_by(world.floor.fixtures, &Fixture::at, shrine)->offers, *option.offer);
  apply_effects_to(turn, source_of(turn.content, world.hero),
                   turn.content.offers[*option.offer].effects, world.hero);
}

void end_shrines(World& world) {
  for (Fixture& fixture : world.floor.fixtures) {
    if (is_live_shrine(world, fixture)) spend_fixture(world, fixture);
  }
}

}  // namespace emberdeep
