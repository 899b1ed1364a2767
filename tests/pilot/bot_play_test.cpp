#include <map>
#include <set>

#include "game/dungeon/stairs.hpp"
#include "game/situations.hpp"
#include "game/state/profile.hpp"
#include "pilot/bot.hpp"
#include "support/bot.hpp"
#include "support/physics.hpp"
#include "support/stage.hpp"

namespace emberdeep::pilot {
namespace {

struct BotPlay : testing::TestWithParam<int> {
  const Catalogue catalogue = catalogue_of(*real_world());

  // Plays on, with a copy of the world that must keep in step.
  void play_on(World world) const {
    World copy = world;
    for (int i = 0; i < 250 && world.state == RunState::Playing; ++i) {
      const Command command = bot_move(world, catalogue);
      const Result<Events> outcome = step(world, command);
      ASSERT_TRUE(outcome) << "on turn " << world.turn << ": " << outcome.error().message;
      ASSERT_EQ(check_invariants(world).value_or(Error{}).message, "");
      ASSERT_TRUE(step(copy, command));
    }
    EXPECT_EQ(hash_of(copy), hash_of(world));
  }
};

TEST_P(BotPlay, IsNeverRefusedAndBreaksNoInvariant) {
  const auto content = real_world();
  Rng seeds(GetParam());
  for (const ClassKind hero_class : content->classes.kinds()) {
    for (const RulesKind rules : content->rules.kinds()) {
      SCOPED_TRACE(content->classes[hero_class].id + " under " + content->rules[rules].id);
      World world = new_world(content, {seeds.next(), hero_class, rules});
      Turn turn(world);
      while (world.floor.depth < GetParam()) change_floor(turn, event::Passage::Down);
      play_on(std::move(world));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(FromFloor, BotPlay, testing::Values(1, 4, 6, 8, 10, 12));

bool keeps_the_lantern_open(const Command& command) {
  const auto* flame = std::get_if<command::SetFlame>(&command);
  return flame ? flame->to == Flame::Open : !std::holds_alternative<command::SetDown>(command);
}

TEST(Bots, NeverProposeWhatIsRefusedInAnySituationOfAnyMod) {
  std::map<const Content*, Catalogue> catalogues;
  std::set<std::size_t> kinds_of_command;
  const auto trial = [&](const World& start, Rng& /*rng*/) {
    Catalogue& catalogue = catalogues[start.content.get()];
    if (catalogue.classes.size() == 0) catalogue = catalogue_of(*start.content);
    for (const Bot bot : kAll<Bot>) {
      World world = start;
      for (int i = 0; i < 5 && world.state == RunState::Playing; ++i) {
        const Command command = bot_move(world, catalogue, bot);
        const Result<Events> outcome = step(world, command);
        ASSERT_TRUE(outcome) << name_of(bot) << ", move " << i << ": " << outcome.error().message;
        kinds_of_command.insert(command.index());
        EXPECT_TRUE(bot != Bot::Steady || keeps_the_lantern_open(command));
      }
    }
  };
  for_modded_situations(12, 4, trial);
  Rng rng(1);
  for (int i = 0; i < 12; ++i) trial(random_situation(rng), rng);
  EXPECT_GE(kinds_of_command.size(), 10U);
}

TEST(Bots, CloseInOnAFoeThatIsOutOfAnAbilitysRange) {
  for (const Bot bot : kAll<Bot>) {
    Stage stage({.map = "@......p",
                 .power = doing("{ do = 'damage', dice = 50 }", "aim = 'nearest'\nrange = 3")});
    for (int i = 0; i < 12; ++i) stage.play(bot_move(stage.world, bot));
    EXPECT_TRUE(stage.foes() == 0 || stage.foe().hp < 100) << name_of(bot);
  }
}

TEST(Bots, GoOnToTheirNextIdeaWhenOneIsRefused) {
  Stage stage({.map = "@...>",
               .hero = "statuses = { mute = 99 }\ngear = [{ kind = 'blast', known = false }]",
               .content = "[status.mute]\nforbids = ['read']"});
  EXPECT_TRUE(std::holds_alternative<command::Move>(bot_move(stage.world, Bot::Tactical)));
}

TEST(Bots, NeverWalkIntoAMonsterWhileAfraid) {
  for (const Bot bot : kAll<Bot>) {
    // Hurt, with a monster on the stairs that it would flee by.
    Stage stage({.map = "@p", .depth = 2});
    stage.world.floor.map.set_terrain({1, 0}, Terrain::StairsUp);
    stage.wait();
    stage.world.hero.hp = 40;
    stage.world.hero.statuses.set(status_named("afraid"), 5);
    refresh_profile(stage.world, stage.world.hero);
    EXPECT_TRUE(step(stage.world, bot_move(stage.world, bot))) << name_of(bot);
  }
}

TEST(Bots, StandInGasToFightOnlyOnceOverdue) {
  Stage stage({.map = ".@;p"});
  stage.east();
  EXPECT_TRUE(std::holds_alternative<command::Move>(bot_move(stage.world, Bot::Tactical)));
  stage.world.floor.turns_spent = 2500;
  EXPECT_FALSE(std::holds_alternative<command::Move>(bot_move(stage.world, Bot::Tactical)));
}

// The requests that release 0.1.0 had come first in the variant.
bool was_in_release(const Command& command) {
  return command.index() <= Command(command::Choose{}).index();
}

TEST(Bots, OneThatKnowsOnlyTheReleasesRequestsCanStillWin) {
  const auto content = real_world();
  const Catalogue catalogue = catalogue_of(*content);
  const auto wins = [&](std::uint64_t seed, ClassKind hero_class) {
    World world =
        new_world(content, {seed, hero_class, content->lexicon.find<RulesKind>("stamina").value()});
    Queries queries = queries_of(world);
    queries.check = [&](const Command& command) {
      return was_in_release(command) ? check(world, command) : Failure(Error{"unknown"});
    };
    while (world.state == RunState::Playing && world.turn < 20'000) {
      const View view = view_of(world);
      EXPECT_TRUE(!view.choice || view.choice->question <= Question::Enchant);
      const bool relights =
          view.hero.lantern == Lantern::Out && !check(world, command::TendLantern{});
      const Command command =
          relights ? command::TendLantern{} : next_move(Bot::Miser, {catalogue, view, queries});
      EXPECT_TRUE(was_in_release(command));
      or_throw(step(world, command));
    }
    return world.state == RunState::Won;
  };

  std::uint64_t seed = 0;
  const auto wins_as = [&](ClassKind hero_class) { return wins(seed, hero_class); };
  while (seed < 100 && std::ranges::none_of(content->classes.kinds(), wins_as)) ++seed;
  EXPECT_LT(seed, 100U);
  RecordProperty("first_win", static_cast<int>(seed));
}

}  // namespace
}  // namespace emberdeep::pilot
