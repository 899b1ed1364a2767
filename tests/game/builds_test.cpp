#include <gmock/gmock.h>

#include <regex>
#include <set>

#include "base/text.hpp"
#include "game/describe/effects.hpp"
#include "game/describe/perks.hpp"
#include "game/dungeon/boons.hpp"
#include "game/effects/abilities.hpp"
#include "mapgen/floor_plan.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

using testing::IsEmpty;

constexpr const char* kBoons = R"(
[dungeon]
family_lean = 100
[act.only]
keystones = 3
[family]
red = {}
blue = {}
[boon]
red_1 = { family = "red" }
red_2 = { family = "red" }
blue_1 = { family = "blue" }
spark = { weight = 0, on = [{ when = "hit", effects = [{ do = "status", status = "burning", turns = 2 }] }] }
fan = { needs = "burning" }
rival = { not_with = ["spark"] }
other = { not_for = ["tester"] }
great_1 = { keystone = true }
great_2 = { keystone = true }
)";

// How often each boon is the only one offered, over many seeds.
std::map<std::string, int> offers_to(const std::string& boons) {
  const Stage stage({.map = "@",
                     .hero = "boons = [" + boons + "]",
                     .perks = "bonus = { choices = -2 }",
                     .content = kBoons});
  std::map<std::string, int> counts;
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    World world = stage.world;
    world.seed = seed;
    offer_boons(world, 2);
    for (const BoonKind kind : world.choices.at(0).boons) ++counts[world.content->boons[kind].id];
  }
  return counts;
}

TEST(Offers, LeaveOutWhatPaysForAMoveThatWasGivenUp) {
  for (const std::string perks : {"", "forbids = ['guard']"}) {
    Stage stage(
        {.map = "@",
         .perks = perks,
         .content = "[boon.counter]\nattack = [{ while = { after = 'guard' }, percent = 50 }]"});
    offer_boons(stage.world, 2);
    const bool is_offered =
        !stage.world.choices.empty() &&
        contains(stage.world.choices.front().boons, stage.id<BoonKind>("counter"));
    EXPECT_EQ(is_offered, perks.empty());
  }
}

TEST(Reactions, ThatAttackWoundLikeAnyBlowButOnlyOnce) {
  Stage stage({.map = "@.p", .perks = R"(on = [
    { when = "step", radius = 1, effects = [{ do = "attack", who = "enemy" }] },
    { when = "wound", effects = [{ do = "attack" }] }])"});
  EXPECT_EQ(stage.east().all<event::Attacked>().size(), 2U);
}

TEST(Reactions, ThatBringAMonsterBelowHalfHealthSetOffItsChange) {
  Stage stage(
      {.map = "@g",
       .perks = "on = [{ when = 'wait', radius = 1, effects = [{ do = 'damage', dice = 60, who = "
                "'enemy' }] }]",
       .kind =
           "on = [{ when = 'bloodied', effects = [{ do = 'heal', dice = 5, who = 'self' }] }]"});
  EXPECT_EQ(stage.wait().foe().hp, 45);
}

TEST(Odds, AreNotGivenForAMoveThatWasGivenUp) {
  const auto foe_of = [](const std::string& move) {
    return Stage({.map = "@g", .perks = "forbids = ['" + move + "']", .rules = "stamina"})
        .view()
        .monsters.at(0);
  };
  EXPECT_TRUE(foe_of("guard").heave && !foe_of("guard").guarded);
  EXPECT_TRUE(!foe_of("heave").heave && foe_of("heave").guarded);
}

TEST(Finds, NeverRepeatAWick) {
  const auto content = real_world();
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    std::set<int> wicks;
    for (const int depth : {2, 6, 10}) {
      for (const PlannedItem& lying : plan_floor(*content, seed, depth).items) {
        if (content->items[lying.item.kind].category == Category::Wick)
          wicks.insert(lying.item.kind.index);
      }
    }
    EXPECT_GE(wicks.size(), 3U) << seed;
  }
}

TEST(Offers, GoByWhatTheHeroHas) {
  using testing::Key;
  EXPECT_THAT(offers_to(""),
              testing::ElementsAre(Key("blue_1"), Key("red_1"), Key("red_2"), Key("rival")));
  EXPECT_THAT(offers_to("'spark'"),
              testing::ElementsAre(Key("blue_1"), Key("fan"), Key("red_1"), Key("red_2")));
  std::map<std::string, int> leaning = offers_to("'red_1'");
  EXPECT_NEAR(leaning["red_2"], 300, 40);
  EXPECT_NEAR(leaning["blue_1"], 150, 40);
}

Script two_bosses(int depth) {
  return {.map = "g@g",
          .foe = "hp = 1",
          .kind = "traits = ['boss']",
          .content = kBoons,
          .depth = depth};
}

TEST(Keystones, AreOfferedOnceByTheBossOfAnActsLastFloor) {
  Stage stage(two_bosses(4));
  const Choice choice = stage.east().view().choice.value();
  EXPECT_EQ(choice.question, Question::Boon);
  EXPECT_EQ(choice.options.size(), 2);
  EXPECT_TRUE(stage.world.content->boons[choice.options.at(0).boon.value()].keystone);
  EXPECT_EQ(stage.play(command::Choose{0}).west().view().choice, std::nullopt);
  EXPECT_EQ(Stage(two_bosses(3)).east().view().choice, std::nullopt);
}

TEST(Keystones, AreGivenUpByGoingDeeper) {
  Script script = two_bosses(4);
  script.content += "[act.below]\nfirst_depth = 5\nlast_depth = 5\ngenerators = ['bsp']";
  Stage stage(script);
  stage.world.tally.deepest = 5;
  EXPECT_EQ(stage.east().view().choice, std::nullopt);
}

TEST(Kits, TakeThePlaceOfGearAndAbilitiesAndTheUsualOneIsTheDefault) {
  const auto content = small_world(R"(
    [class.tester]
    gear = [{ kind = "sword" }]
    [kit]
    plain = { class = "tester", usual = true }
    archer = { class = "tester", gear = [{ kind = "bow" }], abilities = ["trick"], bonus = { ag = 2 } })");
  const auto start = [&](std::optional<KitKind> kit) {
    const World world = new_world(content, {.kit = kit});
    return std::tuple(content->kits[world.kit.value()].id,
                      content->items[world.inventory.pack.at(0).item.kind].id,
                      content->abilities[abilities_of(world, world.hero).at(0)].id,
                      world.hero.stat(Stat::Ag));
  };
  EXPECT_EQ(start(std::nullopt), std::tuple("plain", "sword", "power", 10));
  EXPECT_EQ(start(content->lexicon.find<KitKind>("archer")),
            std::tuple("archer", "bow", "trick", 12));
}

TEST(Vows, EachIsKeptOnTopOfThoseBelowIt) {
  const auto content = small_world(R"(
    [dungeon]
    floor_oil = 200
    score_per_vow = 10
    [vow]
    one = { level = 1, bonus = { st = -1 }, monsters = { bonus = { armour = 1 } } }
    two = { level = 2, floor_oil = 50, bosses = { bonus = { armour = 5 } } }
    [monster.foe]
    traits = ["boss"])");
  const Scenario scenario =
      or_throw(read_scenario({"s.toml",
                              "map = '@>#g#d'\nhero = { oil = 0 }\nmonster = [{ mark = 'g', kind = "
                              "'foe' }, { mark = 'd', kind = 'dummy' }]"},
                             *content));
  const auto under = [&](int vow) {
    World world = new_world(content, {.scenario = scenario, .vow = vow});
    std::vector<int> figures{world.hero.stat(Stat::St), world.floor.monsters[0].armour(),
                             world.floor.monsters[1].armour(), view_of(world).score};
    or_throw(step(world, command::Move{Direction::E}));
    or_throw(step(world, command::Descend{}));
    figures.push_back(world.inventory.oil);
    return figures;
  };
  EXPECT_THAT(under(0), testing::ElementsAre(10, 0, 0, 100, 200));
  EXPECT_THAT(under(1), testing::ElementsAre(9, 1, 1, 110, 200));
  EXPECT_THAT(under(2), testing::ElementsAre(9, 6, 1, 120, 50));
}

TEST(Bosses, ARunMeetsOneOfEachActsTwo) {
  const Content& content = *real_world();
  for (const ActDef& act : content.acts) {
    std::set<MonsterKind> met;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
      std::vector<PlannedMonster> bosses = plan_floor(content, seed, act.last_depth).monsters;
      std::erase_if(bosses, [&](const PlannedMonster& it) {
        return !content.monsters[it.kind].perks.traits.has(Trait::Boss);
      });
      ASSERT_EQ(bosses.size(), 1);
      met.insert(bosses[0].kind);
    }
    EXPECT_EQ(met.size(), 2) << act.id;
  }
}

std::set<std::string> numbers_in(const std::string& text) {
  static const std::regex number(R"(\d+(d\d+)?%?)");
  return {std::sregex_token_iterator(text.begin(), text.end(), number),
          std::sregex_token_iterator()};
}

// A written sentence can fall behind its data, and one that is made from the data cannot.
TEST(Words, ThatWereWrittenHaveEveryNumberOfTheirData) {
  const Content& content = *real_world();
  const auto compare = [](const std::string& id, const std::string& written,
                          const std::string& made) {
    if (written.empty()) return;
    std::set<std::string> missing = numbers_in(made);
    for (const std::string& number : numbers_in(written)) missing.erase(number);
    EXPECT_THAT(missing, IsEmpty()) << id << "\n" << written << "\n" << made;
  };
  const auto check_perks = [&](const std::string& id, const std::string& written, Perks bare) {
    bare.about.clear();
    bare.abilities.clear();
    bare.traits = {};
    for (Reaction& reaction : bare.reactions) {
      if (written.empty()) {
        const std::string own = std::exchange(reaction.about, "");
        std::erase_if(reaction.effects, [](const Effect& effect) {
          const auto* status = std::get_if<verb::Inflict>(&effect.verb);
          return status && status->turns == Dice::exactly(2);  // The idiom for "while".
        });
        compare(id, own, describe_effects(content, reaction.effects));
      }
    }
    compare(id, written, joined(describe_perks(content, bare), " "));
  };
  const auto check_table = [&](const auto& table) {
    for (const auto& def : table) check_perks(def.id, def.perks.about, def.perks);
  };
  check_table(content.boons);
  check_table(content.items);
  check_table(content.runes);
  check_table(content.kits);
  check_table(content.monsters);
  check_table(content.vows);
  for (const VowDef& vow : content.vows) {
    check_perks(vow.id, vow.perks.about, vow.monsters);
    check_perks(vow.id, vow.perks.about, vow.bosses);
    if (vow.floor_oil) compare(vow.id, vow.perks.about, std::to_string(*vow.floor_oil));
    if (vow.eruption) compare(vow.id, vow.perks.about, std::to_string(vow.eruption_turns));
  }
  for (const AbilityDef& ability : content.abilities) {
    compare(ability.id, ability.about, describe_power(content, ability.power));
  }
}

TEST(Words, ThatWereWrittenGiveWayWhenAModChangesTheNumbers) {
  const auto words_with = [](const std::string& mod) {
    const Content content = or_throw(
        load_content({with_physics({"small.toml", std::string(kSmallWorld) + R"([boon.harvest]
about = "Each kill heals 2."
on = [{ when = "kill", effects = [{ do = "heal", dice = 2 }] }])"}),
                      {{"mod.toml", "[mod]\n[boon.harvest]\n" + mod}}}));
    return catalogue_of(content).boons[BoonKind{0}].about.at(0);
  };
  EXPECT_EQ(words_with("weight = 3"), "Each kill heals 2.");
  EXPECT_EQ(words_with("on = [{ when = 'kill', effects = [{ do = 'heal', dice = 7 }] }]"),
            "On a kill: heals 7.");
}

}  // namespace
}  // namespace emberdeep
