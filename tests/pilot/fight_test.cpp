#include "game/queries/queries.hpp"
#include "pilot/errand.hpp"
#include "support/stage.hpp"

namespace emberdeep::pilot {
namespace {

Advice fight_advice(const Stage& stage) {
  return auto_fight({catalogue_of(*stage.world.content), stage.view(), queries_of(stage.world)});
}

template <class C>
bool advises(const Script& script) {
  const Advice advice = fight_advice(Stage(script));
  return std::holds_alternative<Command>(advice) &&
         std::holds_alternative<C>(std::get<Command>(advice));
}

// Fights on, and says why it stopped.
Reason fight_out(Stage& stage) {
  for (int i = 0; i < 200; ++i) {
    const Advice advice = fight_advice(stage);
    if (const Halt* halt = std::get_if<Halt>(&advice)) return halt->reason;
    stage.play(std::get<Command>(advice));
  }
  throw std::runtime_error("the fight does not end");
}

TEST(AutoFight, StrikesShootsOrClosesIn) {
  EXPECT_TRUE(advises<command::Attack>({.map = "@g", .hero = "gear = ['bow']"}));
  EXPECT_TRUE(advises<command::Fire>({.map = "@..g", .hero = "gear = ['bow']"}));
  EXPECT_TRUE(advises<command::Move>({.map = "@..g"}));
  EXPECT_TRUE(advises<command::Move>(
      {.map = "@..g", .hero = "gear = ['bow']", .kind = "traits = ['shielded']"}));
}

TEST(AutoFight, WaitsWhenExhaustedWhereThatMatters) {
  EXPECT_TRUE(advises<command::Wait>({.map = "@g", .hero = "fatigue = 15", .rules = "stamina"}));
  EXPECT_TRUE(advises<command::Attack>({.map = "@g", .hero = "fatigue = 15", .rules = "classic"}));
}

TEST(AutoFight, GoesRoundAHazardAndWins) {
  Stage stage({.map = "@.=.p\n#...#"});
  EXPECT_EQ(fight_out(stage), Reason::NoEnemy);
  EXPECT_EQ(std::pair(stage.hero().hp, stage.foes()), std::pair(100, 0));
  Stage cut_off({.map = "@.:.p"});
  EXPECT_EQ(fight_out(cut_off), Reason::NoWay);
}

TEST(AutoFight, StopsBeforeOneHitCouldKill) {
  Stage stage({.map = "@g"});
  EXPECT_EQ(fight_out(stage), Reason::TooDangerous);
  EXPECT_EQ(stage.hero().hp, 4);
}

TEST(AutoFight, StopsOnAMarkedCellOrInGas) {
  Stage marked(
      {.map = "@g", .trick = doing("{ do = 'damage', dice = 9 }", "aim = 'spot'\nwindup = 1")});
  EXPECT_EQ(fight_out(marked), Reason::TooDangerous);
  EXPECT_EQ(marked.hero().hp, 100);
  Stage choking({.map = "@;p"});
  EXPECT_EQ(fight_out(choking.east()), Reason::Harmed);
}

TEST(AutoFight, CastsABoltThatOnlyHarms) {
  const Stage stage({.map = "@..g", .power = doing("{ do = 'damage', dice = 5 }", "aim = 'bolt'")});
  const Advice advice =
      auto_fight({catalogue_of(*stage.world.content), stage.view(), queries_of(stage.world)});
  EXPECT_TRUE(std::holds_alternative<command::UseAbility>(std::get<Command>(advice)));
}

Command move_in(const Script& script) {
  const Stage stage(script);
  const Catalogue catalogue = catalogue_of(*stage.world.content);
  return std::get<Command>(auto_fight({catalogue, stage.view(), queries_of(stage.world)}));
}

TEST(AutoFight, GuardsHeavesAndWaitsWhereThatIsPlainlyRight) {
  const auto against = [](const std::string& foe, const std::string& hero = "") {
    const Command move = move_in({.map = "@g",
                                  .hero = "gear = ['sword']\n" + hero,
                                  .foe = "ag = 3\n" + foe,
                                  .rules = "stamina"});
    return std::visit([](const auto& order) { return order.kName; }, move);
  };
  EXPECT_EQ(against("stamina = 99"), "attack");
  EXPECT_EQ(against("fatigue = 10"), "guard");
  EXPECT_EQ(against("fatigue = 10\nhp = 5"), "attack");
  EXPECT_EQ(against("fatigue = 12"), "heave");
  EXPECT_EQ(against("fatigue = 12", "fatigue = 13"), "wait");
}

TEST(AutoFight, WalksToWhereItCanShootAndOutOfARootedMonstersReach) {
  const auto way_of = [](const std::string& map) {
    const Command move =
        move_in({.map = map, .hero = "gear = ['bow']", .kind = "traits = ['rooted', 'reach']"});
    return std::get<command::Move>(move).direction;
  };
  EXPECT_EQ(way_of("@.......g"), Direction::E);
  EXPECT_EQ(way_of("..@.g"), Direction::W);
  EXPECT_EQ(way_of("....@g"), Direction::W);
}

}  // namespace
}  // namespace emberdeep::pilot
