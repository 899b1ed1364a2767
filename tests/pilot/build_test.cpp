#include <gmock/gmock.h>

#include "support/bot.hpp"
#include "support/stage.hpp"

namespace emberdeep::pilot {
namespace {

constexpr const char* kBoons = R"(
[boon]
plain = { attack = [{ percent = 10 }] }
spark = { on = [{ when = "hit", effects = [{ do = "status", status = "burning", turns = 2 }] }] }
fan = { attack = [{ against = { status = "burning" }, percent = 50 }] }
archer = { attack = [{ with = ["shot"], percent = 90 }] }
day = { attack = [{ while = { dim = false }, percent = 50 }] }
noon = { attack = [{ while = { dim = false }, percent = 50 }] }
dusk = { attack = [{ while = { dim = true }, percent = 50 }] }
night = { keystone = true, attack = [{ while = { dim = true }, percent = 50 }] }
dance = { keystone = true, on = [{ when = "step", radius = 1, effects = [{ do = "attack", who = "enemy" }] }] }
)";

Stage with_boons(const std::string& map, const std::string& boons) {
  return Stage({.map = map, .hero = "boons = [" + boons + "]", .content = kBoons});
}

// The same in either order, so that it is no accident of which comes first.
std::string choice_between(const std::string& first, const std::string& second,
                           const std::string& held) {
  std::vector<std::string> taken;
  for (const auto& [one, other] : {std::pair(first, second), std::pair(second, first)}) {
    Stage stage = with_boons("@.", held);
    PendingChoice choice{Question::Boon};
    choice.boons = {stage.id<BoonKind>(one), stage.id<BoonKind>(other)};
    stage.world.choices.push_back(choice);
    stage.play(bot_move(stage.world));
    taken.push_back(stage.world.content->boons[stage.world.inventory.boons.back()].id);
  }
  return taken[0] == taken[1] ? taken[0] : "either";
}

TEST(BotBuilds, WeighAnOfferByWhatTheyHave) {
  EXPECT_EQ(choice_between("fan", "plain", ""), "plain");
  EXPECT_EQ(choice_between("fan", "plain", "'spark'"), "fan");
  EXPECT_EQ(choice_between("noon", "dusk", "'day'"), "noon");
  EXPECT_EQ(choice_between("noon", "dusk", "'night'"), "dusk");
  EXPECT_EQ(choice_between("archer", "plain", ""), "plain");
}

TEST(BotBuilds, FightUnderTheFlameThatTheirBoonsPayFor) {
  for (const auto& [boon, flame] : {std::pair("'day'", Flame::Open), {"'night'", Flame::Low}}) {
    for (const Flame start : {Flame::Low, Flame::Open}) {
      Stage stage = with_boons("@..d", boon);
      if (start == Flame::Low) stage.play(command::SetFlame{start});
      stage.play(bot_move(stage.world));
      EXPECT_EQ(stage.view().hero.flame, flame) << boon;
    }
  }
}

TEST(BotBuilds, StepRoundAFoeWhenEachStepIsABlow) {
  const std::string room = "....\n.@d.\n....";
  Stage dancer = with_boons(room, "'dance'");
  const Point start = dancer.hero().at;
  dancer.play(bot_move(dancer.world));
  EXPECT_NE(dancer.hero().at, start);
  EXPECT_LT(dancer.foe().hp, dancer.foe().max_hp);

  Stage plain = with_boons(room, "");
  EXPECT_EQ(plain.play(bot_move(plain.world)).hero().at, start);
}

TEST(Skipper, WalksPastTheBossThatTacticalFights) {
  for (const Bot bot : {Bot::Skipper, Bot::Tactical}) {
    Stage stage({.map = "@....>\n..g...", .kind = "traits = ['boss']", .mind = "asleep"});
    for (int i = 0; i < 9 && stage.world.floor.depth == 1; ++i)
      stage.play(bot_move(stage.world, bot));
    EXPECT_EQ(stage.world.floor.depth, bot == Bot::Skipper ? 2 : 1) << name_of(bot);
  }
}

}  // namespace
}  // namespace emberdeep::pilot
