// Steady plays without the flames, and Miser without shrines and vaults, so that a simulation can
// tell what each is worth. In all else they must play as Tactical does.

#include <gmock/gmock.h>

#include <set>

#include "support/bot.hpp"
#include "support/vault.hpp"

namespace emberdeep::pilot {
namespace {

using testing::Contains;

// The names of the bot's next commands, with the flame's for one that sets it.
std::set<std::string> moves_made(Bot bot, Stage& stage, int count) {
  const Catalogue catalogue = catalogue_of(*stage.world.content);
  std::set<std::string> moves;
  for (; count > 0 && stage.world.state == RunState::Playing; --count) {
    const Command command = bot_move(stage.world, catalogue, bot);
    const auto* flame = std::get_if<command::SetFlame>(&command);
    moves.emplace(flame ? name_of(flame->to)
                        : std::visit([](const auto& it) { return it.kName; }, command));
    stage.play(command);
  }
  return moves;
}

void expect_all_but_steady_use(const std::string& move, const Stage& start) {
  for (const Bot bot : {Bot::Tactical, Bot::Miser, Bot::Steady}) {
    Stage stage = start;
    EXPECT_EQ(moves_made(bot, stage, 8).contains(move), bot != Bot::Steady) << name_of(bot);
    EXPECT_TRUE(bot != Bot::Steady || stage.view().hero.flame == Flame::Open);
  }
}

TEST(Pillars, AllButSteadyWalkByALowFlame) {
  expect_all_but_steady_use("low", Stage({.map = "@" + std::string(20, '.')}));
}

TEST(Pillars, AllButSteadyFlareForAHardFight) {
  expect_all_but_steady_use("high", Stage({.map = "@.g", .kind = "damage = 10"}));
}

TEST(Pillars, OnlyTacticalSolvesAVaultWithItsLantern) {
  for (const auto& [need, move] : {std::pair("dark", "shuttered"), {"lantern", "set_down"}}) {
    for (const Bot bot : {Bot::Tactical, Bot::Steady, Bot::Miser}) {
      Stage stage = in_doorway(solution({vault_step('b', need)}));
      EXPECT_EQ(moves_made(bot, stage.east(), 12).contains(move), bot == Bot::Tactical)
          << name_of(bot) << " and " << need;
    }
  }
}

TEST(Pillars, AllButMiserTakeAVaultsPrize) {
  for (const Bot bot : {Bot::Tactical, Bot::Steady, Bot::Miser}) {
    Stage stage = in_doorway(solution({vault_step('b', "hero")}));
    EXPECT_EQ(moves_made(bot, stage.east(), 16).contains("interact"), bot != Bot::Miser)
        << name_of(bot);
    EXPECT_EQ(stage.view().pack.empty(), bot == Bot::Miser) << name_of(bot);
  }
}

TEST(Pillars, AllButMiserBuyAtAShrine) {
  const Stage start({.map = "_.@...>",
                     .hero = "[[fixture]]\nmark = '_'\nkind = 'shrine'",
                     .content = R"([fixture.shrine]
offers = 1
states = [{ id = "burning", terrain = "shrine" }, { id = "cold", terrain = "cold_shrine" }]
[offer.toughen]
price = 100
effects = [{ do = "raise", stat = "hd" }])"});
  for (const Bot bot : {Bot::Tactical, Bot::Steady, Bot::Miser}) {
    Stage stage = start;
    EXPECT_EQ(moves_made(bot, stage, 8).contains("interact"), bot != Bot::Miser) << name_of(bot);
    EXPECT_EQ(stage.hero().stats[Stat::Hd], bot == Bot::Miser ? 10 : 11) << name_of(bot);
  }
}

TEST(Pillars, AllThreeGuardAgainstTheTiringAndHeaveAtTheExhausted) {
  for (const auto& [fatigue, move] : {std::pair("10", "guard"), {"12", "heave"}}) {
    for (const Bot bot : {Bot::Tactical, Bot::Steady, Bot::Miser}) {
      // With no oil to flare, the first move is one of the fight.
      Stage stage({.map = "@g",
                   .hero = "gear = ['sword']\noil = 40",
                   .foe = std::string("ag = 3\nfatigue = ") + fatigue,
                   .rules = "stamina"});
      EXPECT_THAT(moves_made(bot, stage, 1), Contains(move)) << name_of(bot);
    }
  }
}

}  // namespace
}  // namespace emberdeep::pilot
