#include <set>

#include "game/light/oil.hpp"
#include "game/queries/answers.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

using command::Choose;

constexpr command::Interact kPray{{1, 0}};

// It has all three of these offers.
Stage at_shrine(const std::string& hero, const std::string& map = "@_") {
  return Stage({.map = map,
                .hero = hero + "\n[[fixture]]\nmark = '_'\nkind = 'shrine'",
                .content = R"([dungeon]
floor_oil = 150
gem_oil = 50
[fixture.shrine]
offers = 3
states = [{ id = "burning", terrain = "shrine" }, { id = "cold", terrain = "cold_shrine" }]
[rune.keen]
for = ["weapon"]
bonus = { damage = 2 }
[offer]
temper = { price = 400, effects = [{ do = "enchant", only = ["weapon", "armour"] }] }
rune = { price = 100, effects = [{ do = "inscribe", rune = "keen" }] }
widen = { price = 50, effects = [{ do = "widen", boons = 2 }] }
[armour.mail]
most_bonus = 1
[boon]
a = {}
b = {}
c = {}
d = {}
e = {}
f = {})"});
}

Choose offer_named(const Stage& stage, std::string_view id) {
  const std::vector<Option> options = stage.view().choice.value().options;
  const auto found = std::ranges::find(options, stage.id<OfferKind>(id), &Option::offer);
  return {static_cast<int>(found - options.begin())};
}

Stage& buy(Stage& stage, std::string_view id) {
  stage.play(kPray);
  return stage.play(offer_named(stage, id));
}

TEST(Shrine, AsksOnlyWhenAskedAndOptionZeroLeaves) {
  Stage stage = at_shrine("oil = 0");
  EXPECT_TRUE(says(stage.refusal(command::Move{Direction::E}), "shrine"));
  const std::uint64_t before = hash_of(stage.world);
  EXPECT_EQ(stage.play(kPray).view().choice.value().options.size(), 4U);
  EXPECT_EQ(hash_of(stage.play(Choose{0}).world), before);
}

TEST(Shrine, CountsFlasksAndSellsEachOfferOnce) {
  Stage stage = at_shrine("oil = 200\ngear = ['sword', 'oil']");
  EXPECT_EQ(stage.view().hero.purse, 500);
  buy(stage, "temper").play(Choose{0});
  EXPECT_EQ(stage.view().hero.damage, Dice::exactly(7));
  EXPECT_EQ(std::pair(stage.world.inventory.oil, purse_of(stage.world)), std::pair(100, 100));
  EXPECT_EQ(stage.view().fixtures.at(0).offers.size(), 2U);

  EXPECT_EQ(buy(stage, "rune").play(Choose{0}).view().hero.damage, Dice::exactly(9));
  stage.play(kPray);
  EXPECT_TRUE(says(stage.refusal(offer_named(stage, "widen")), "costs 50 oil, and you have 0"));
}

TEST(Shrine, RefusesWhatWouldDoNothing) {
  Stage stage = at_shrine("gear = [{ kind = 'mail', bonus = 1 }]");
  stage.play(kPray);
  for (const char* id : {"temper", "rune"})
    EXPECT_TRUE(says(stage.refusal(offer_named(stage, id)), "nothing")) << id;
}

TEST(Shrine, TurnsGemsIntoOilAndTakesTheirScore) {
  Stage stage = at_shrine("oil = 100\nflame = 'shuttered'", "@_\n$#");
  stage.play(command::Move{Direction::S}).play(command::PickUp{}).play(kPray);
  ASSERT_EQ(stage.view().score, 150);
  EXPECT_EQ(forecast_of(stage.world, Choose{4}).oil, (Range{-25, -25}));
  EXPECT_EQ(stage.play(Choose{4}).world.inventory.oil, 125);
  EXPECT_EQ(stage.view().score, 100);
}

TEST(Shrine, EndsWhenTheHeroFirstGoesDownWhichFillsTheLanternOnce) {
  Stage stage = at_shrine("oil = 60\nflame = 'shuttered'", "@_\n>#");
  buy(stage, "widen").play(command::Move{Direction::S}).play(command::Descend{});
  EXPECT_EQ(stage.world.inventory.oil, 150);
  EXPECT_EQ(stage.view().choice.value().options.size(), 5U);

  stage.world.inventory.oil = 20;
  stage.play(Choose{0}).play(command::Ascend{});
  EXPECT_TRUE(says(stage.refusal(kPray), "nothing to be done"));
  EXPECT_EQ(stage.play(command::Descend{}).world.inventory.oil, 20);
}

TEST(Shrine, OffersFollowFromTheSeedAlone) {
  const auto content = real_world();
  const FixtureKind shrine = content->dungeon.shrine.value();
  const auto offers_of = [&](std::uint64_t seed, int hero_class) {
    const World world = new_world(content, {seed, ClassKind{hero_class}, {}});
    return find_by(world.floor.fixtures, &Fixture::kind, shrine)->offers;
  };
  std::set<std::vector<OfferKind>> drawn;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    const std::vector<OfferKind> offers = offers_of(seed, 0);
    EXPECT_EQ(count_of(offers), content->fixtures[shrine].offers);
    EXPECT_EQ(offers, offers_of(seed, 1));
    drawn.insert(offers);
  }
  EXPECT_GT(drawn.size(), 4U);
}

}  // namespace
}  // namespace emberdeep
