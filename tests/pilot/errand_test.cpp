#include "pilot/errand.hpp"

#include "game/dungeon/stairs.hpp"
#include "game/items/pack.hpp"
#include "game/queries/queries.hpp"
#include "pilot/fight.hpp"
#include "support/stage.hpp"

namespace emberdeep::pilot {
namespace {

// Carries out the errand, and says why it stopped. Throws on a refused command.
Halt follow(World& world, Goal goal, int limit = 300) {
  const Catalogue catalogue = catalogue_of(*world.content);
  Errand errand(goal);
  for (int i = 0; i < limit; ++i) {
    const Advice advice = errand.next({catalogue, view_of(world), queries_of(world)});
    if (const Halt* halt = std::get_if<Halt>(&advice)) return *halt;
    or_throw(step(world, std::get<Command>(advice)));
  }
  throw std::runtime_error("the errand does not end");
}

// Why it stopped, and how far east the hero then stood.
std::pair<Reason, int> outcome(const Script& script, Goal goal) {
  Stage stage(script);
  const Reason reason = follow(stage.world, goal).reason;
  EXPECT_EQ(stage.world.floor.depth, 1);
  return {reason, stage.hero().at.x};
}

const std::string kFar(12, '.');

TEST(Explore, SeesEverythingAndPicksThingsUp) {
  Stage stage({.map = "!.@.+.$\n#+#####\n......."});
  EXPECT_EQ(follow(stage.world, goal::Explore{}).reason, Reason::Explored);
  const View view = stage.view();
  EXPECT_EQ(view.map.rows(), stage.world.floor.map.rows());
  EXPECT_EQ(std::pair(count_of(view.pack), view.hero.gems), std::pair(1, 1));
}

TEST(Explore, PicksUpByThePlayersRulesAndStopsOnlyForGear) {
  const Script script{.map = "@.!.$.s..",
                      .hero = "gear = ['sword']\n[[item]]\nmark = 's'\nkind = 'sword'"};
  Stage usual(script);
  EXPECT_EQ(follow(usual.world, goal::Explore{}).reason, Reason::Explored);
  EXPECT_EQ(usual.world.floor.items.size(), 1U);

  Stage choosy(script);
  const goal::Explore rules{.pickup = {.skipped = {Category::Potion}, .spares = true}};
  EXPECT_EQ(follow(choosy.world, rules).reason, Reason::NewGear);
  EXPECT_EQ(choosy.world.floor.items.at(0).item.kind, choosy.id<ItemKind>("healing"));
}

TEST(Explore, RestsFirstIfAskedAndFetchesTheLantern) {
  const Script script{.map = "@" + kFar,
                      .hero = "hp = 40\nmax_hp = 50\nflame = 'low'",
                      .content = "[dungeon]\nturns_to_heal = 50"};
  Stage hasty(script);
  Stage rested(script);
  follow(hasty.world, goal::Explore{});
  follow(rested.world, goal::Explore{.rests_first = true});
  EXPECT_EQ(std::pair(hasty.hero().hp, rested.hero().hp), std::pair(40, 50));
  EXPECT_EQ(rested.view().hero.flame, Flame::Low);

  for (const Goal& goal : {Goal(goal::Explore{}), Goal(goal::Stairs{})}) {
    Stage stage({.map = "@...>"});
    follow(stage.play(command::SetDown{}).east(3).world, goal);
    EXPECT_FALSE(stage.view().hero.lantern_at);
  }
}

TEST(Explore, LeavesAGuardedRoomUntilLastAndStopsAtItsThreshold) {
  Stage stage({.map = "###################\n..........@+.......\n###################",
               .hero = "flame = 'low'"});
  stage.world.floor.rooms.push_back({RoomSort::Guarded, "guard post", {11, 0, 8, 3}});
  const Halt halt = follow(stage.world, goal::Explore{});
  EXPECT_EQ(std::pair(halt.reason, halt.at),
            std::pair(Reason::Threshold, std::optional(Point{11, 1})));
  EXPECT_TRUE(stage.view().map.is({0, 1}, Layer::Known));
  EXPECT_EQ(follow(stage.world, goal::Explore{}).reason, Reason::Explored);
  EXPECT_TRUE(stage.view().rooms.at(0).entered);
}

TEST(Explore, StopsForWhatItHearsAndRelightsTheFlameAsItWas) {
  EXPECT_EQ(outcome({.map = "@" + kFar + "+d", .hero = "flame = 'low'"}, goal::Explore{}).first,
            Reason::Heard);

  Stage stage({.map = "@~" + kFar, .hero = "flame = 'low'"});
  follow(stage.east(2).world, goal::Explore{});
  EXPECT_EQ(stage.view().hero.flame, Flame::Low);
}

TEST(Rest, OpensTheLanternAndPutsItBack) {
  for (const std::string flame : {"shuttered", "low", "high"}) {
    Stage stage({.map = "@",
                 .hero = "hp = 40\nmax_hp = 50\nflame = '" + flame + "'",
                 .content = "[dungeon]\nturns_to_heal = 50"});
    EXPECT_EQ(follow(stage.world, goal::Rest{}).reason, Reason::Rested);
    EXPECT_EQ(name_of(stage.view().hero.flame), flame);
    EXPECT_GE(stage.world.inventory.oil, 1000 - 10 - 4);
  }
}

TEST(Rest, EndsOnGroundThatTiresFasterThanItRests) {
  Stage stage(
      {.map = "@v", .hero = "[[terrain]]\nmark = 'v'\nkind = 'leechstone'", .rules = "stamina"});
  EXPECT_EQ(follow(stage.east().world, goal::Rest{}).reason, Reason::Harmed);
}

TEST(Fight, PlaysAnEasyOneToItsEndAndLetsSleepersLie) {
  Stage stage({.map = "@..g...s",
               .hero = "gear = ['sword']\nflame = 'low'\n[[monster]]\nmark = 's'\nkind = 'post'",
               .foe = "hp = 20"});
  stage.play(command::SetFlame{Flame::Open});
  EXPECT_EQ(follow(stage.world, goal::Fight{}).reason, Reason::FightOver);
  EXPECT_EQ(stage.foes(), 1);
  EXPECT_EQ(stage.foe().hp, 100);
}

TEST(Fight, PlaysOneTurnOfAHardOneAndStopsForNews) {
  const auto turns_played = [](Script script) {
    script.hero = "gear = ['sword']";
    Stage stage(script);
    const Reason reason = follow(stage.world, goal::Fight{}).reason;
    return std::pair(reason, stage.world.turn);
  };
  EXPECT_EQ(turns_played({.map = "@g"}), std::pair(Reason::Decision, 1));
  EXPECT_EQ(turns_played({.map = "@g", .foe = "hp = 30", .kind = "traits = ['boss']"}),
            std::pair(Reason::Decision, 1));
  EXPECT_EQ(
      turns_played({.map = "@g",
                    .foe = "hp = 30",
                    .trick = doing("{ do = 'damage', dice = 1 }", "aim = 'spot'\nwindup = 2")}),
      std::pair(Reason::Decision, 1));
  EXPECT_EQ(turns_played({.map = "@g..",
                          .foe = "hp = 30",
                          .trick = doing("{ do = 'summon', monster = 'post', who = 'self' }")}),
            std::pair(Reason::MonsterInView, 1));
}

TEST(Fight, PlaysOnForTheWoundedIfLittleIsAtStake) {
  Stage stage({.map = "@p", .hero = "gear = ['sword']\nhp = 30\nmax_hp = 100", .foe = "hp = 20"});
  EXPECT_EQ(follow(stage.world, goal::Fight{}).reason, Reason::FightOver);
  EXPECT_EQ(stage.foes(), 0);
}

TEST(Fight, TakesOnAHunterBeforeOneThatBursts) {
  const Stage stage({.map = "b.@..g",
                     .hero = "[[monster]]\nmark = 'b'\nkind = 'bomb'",
                     .content =
                         "[monster.bomb]\nglyph = 'b'\nhp = 1\nweight = 0\non = [{ when = 'death', "
                         "radius = 1, effects = [{ do = 'damage', dice = 5 }] }]"});
  const View view = stage.view();
  ASSERT_EQ(view.monsters.front().at.x, 0);
  EXPECT_EQ(foes_in_order(catalogue_of(*stage.world.content), view).front()->at.x, 5);
}

TEST(Rest, PutsTheFlameBackThoughItIsCutShort) {
  Stage stage({.map = "@......g", .hero = "flame = 'low'\nhp = 50\nmax_hp = 100"});
  EXPECT_EQ(follow(stage.world, goal::Rest{}).reason, Reason::MonsterInView);
  EXPECT_GT(stage.world.turn, 0);
  EXPECT_EQ(stage.view().hero.flame, Flame::Low);
}

TEST(Explore, PoursOilForWhichThePackHasNoRoom) {
  Stage stage({.map = "@.", .hero = "oil = 100"});
  const Item sword{.kind = stage.world.content->lexicon.find<ItemKind>("sword").value()};
  for (int slot = 0; slot < kPackSlots; ++slot) add_to_pack(stage.world, sword);
  stage.world.floor.items.push_back(
      {.item = {.kind = stage.world.content->lexicon.find<ItemKind>("oil").value()}, .at = {1, 0}});
  stage.wait();
  follow(stage.world, goal::Explore{});
  EXPECT_GT(stage.world.inventory.oil, 150);
  EXPECT_TRUE(stage.world.floor.items.empty());
}

TEST(Explore, LeavesTheEmberAndWhatTheHeroDropped) {
  Stage stage({.map = "@.*", .hero = "gear = ['sword']"});
  EXPECT_EQ(follow(stage.play(command::Drop{{0}}).world, goal::Explore{}).reason, Reason::Explored);
  EXPECT_EQ(stage.world.floor.items.size(), 2U);
}

TEST(Explore, StopsForWhatComesIntoView) {
  EXPECT_EQ(outcome({.map = "@" + kFar + ">"}, goal::Explore{}), std::pair(Reason::Found, 5));
  EXPECT_EQ(outcome({.map = "@" + kFar + "p"}, goal::Explore{}),
            std::pair(Reason::MonsterInView, 5));
}

TEST(Errands, WillNotStartWhileHuntedHurtOrImpaired) {
  for (const Goal& goal :
       std::vector<Goal>{goal::Explore{}, goal::Travel{{3, 0}}, goal::Run{Direction::E}}) {
    EXPECT_EQ(outcome({.map = "@.....g"}, goal), std::pair(Reason::MonsterInView, 0));
    EXPECT_EQ(outcome({.map = "@" + kFar, .hero = "statuses = { confused = 9 }"}, goal),
              std::pair(Reason::Impaired, 0));
    EXPECT_EQ(outcome({.map = "@" + kFar, .hero = "statuses = { burning = 9 }"}, goal),
              std::pair(Reason::Harmed, 1));
  }
}

TEST(Errands, BearKnownPoisonDownToHalfHealth) {
  const std::string poisoned = "statuses = { poisoned = 9 }\nhp = ";
  EXPECT_EQ(outcome({.map = "@" + kFar, .hero = poisoned + "8"}, goal::Travel{{7, 0}}),
            std::pair(Reason::Harmed, 4));
  EXPECT_EQ(outcome({.map = "@" + kFar, .hero = poisoned + "40"}, goal::Travel{{7, 0}}),
            std::pair(Reason::Arrived, 7));
}

TEST(Errands, WalkAwayFromAHunterThatCannotBeReached) {
  EXPECT_EQ(outcome({.map = "...@.:.g"}, goal::Travel{{0, 0}}), std::pair(Reason::Arrived, 0));
}

TEST(Errands, NeverCrossAKnownHazard) {
  for (const std::string hazard : {"=", ":", "~", "%", "^", ";"}) {
    SCOPED_TRACE(hazard);
    const Script blocked{.map = "@." + hazard + ".>............"};
    EXPECT_EQ(outcome(blocked, goal::Explore{}), std::pair(Reason::HazardsInTheWay, 0));
    EXPECT_EQ(outcome(blocked, goal::Stairs{}), std::pair(Reason::HazardsInTheWay, 0));
    EXPECT_EQ(outcome(blocked, goal::Run{Direction::E}), std::pair(Reason::HazardsInTheWay, 1));
    Stage stage({.map = "@." + hazard + ".>\n#...#"});
    const std::string before = stage.row();
    EXPECT_EQ(follow(stage.world, goal::Stairs{}).reason, Reason::Arrived);
    EXPECT_EQ(std::tuple(stage.hero().hp, stage.row(), stage.world.inventory.lantern),
              std::tuple(100, before, Lantern::Open));
  }
}

TEST(Travel, SaysWhyItCannotGo) {
  EXPECT_EQ(outcome({.map = "@.#."}, goal::Travel{{2, 0}}).first, Reason::NoWay);
  EXPECT_EQ(outcome({.map = "@.#."}, goal::Travel{{3, 0}}).first, Reason::NoWay);
  EXPECT_EQ(outcome({.map = "@.#."}, goal::Travel{{99, -1}}).first, Reason::NoWay);
  EXPECT_EQ(outcome({.map = "@.#>"}, goal::Stairs{}).first, Reason::NoStairs);
  EXPECT_EQ(outcome({.map = "@..<"}, goal::Stairs{false}), std::pair(Reason::Arrived, 3));
}

TEST(Travel, TakesTheLongWayRoundAMonsterThatNeverMoves) {
  Stage stage({.map = ".......@.......p...>\n.##################.\n....................",
               .power = doing("{ do = 'map' }")});
  EXPECT_EQ(follow(stage.cast().world, goal::Stairs{}).reason, Reason::Arrived);
}

TEST(Run, FollowsACorridorToTheNextJunction) {
  Stage stage({.map = "@...#####\n###.##.##\n###......\n######.##"});
  EXPECT_EQ(follow(stage.world, goal::Run{Direction::E}).reason, Reason::Arrived);
  EXPECT_EQ(stage.hero().at, (Point{6, 2}));
}

TEST(Run, EndsEvenInARing) {
  EXPECT_EQ(outcome({.map = ".@...\n.###.\n.###.\n....."}, goal::Run{Direction::E}).first,
            Reason::NoWay);
}

TEST(Rest, GoesOnUntilWellAndRefusesWhenItCanDoNoGood) {
  Script script{.map = "@",
                .hero = "hp = 50\nmax_hp = 100\nfatigue = 20",
                .content = "[dungeon]\nturns_to_heal = 50"};
  Stage lit(script);
  EXPECT_EQ(follow(lit.world, goal::Rest{}).reason, Reason::Rested);
  EXPECT_EQ(std::tuple(lit.hero().hp, lit.hero().fatigue, lit.world.turn), std::tuple(100, 0, 25));
  script.hero += "\noil = 0";
  Stage dark(script);
  EXPECT_EQ(follow(dark.world, goal::Rest{}).reason, Reason::CannotMend);
  EXPECT_EQ(std::tuple(dark.hero().hp, dark.hero().fatigue, dark.world.turn), std::tuple(50, 0, 4));
}

TEST(Explore, EndsUnharmedOnEveryRealFloor) {
  Content peaceful = *real_world();
  peaceful.dungeon.wanderer_turns = 100'000;
  for (const RouteKind route : peaceful.routes.kinds()) peaceful.routes[route].eruption.reset();
  const auto content = std::make_shared<const Content>(std::move(peaceful));
  for (int seed = 0; seed < 3; ++seed) {
    World world = new_world(content, {static_cast<std::uint64_t>(seed)});
    for (int depth = 1; depth <= content->last_depth(); ++depth) {
      SCOPED_TRACE("seed " + std::to_string(seed) + ", floor " + std::to_string(depth));
      Turn turn(world);
      if (depth > 1) change_floor(turn, event::Passage::Down);
      for (const Creature& monster : std::exchange(world.floor.monsters, {}))
        world.floor.occupied.remove(monster.at);
      world.choices.clear();
      world.inventory = {.disguises = world.inventory.disguises, .oil = content->dungeon.max_oil};
      Halt halt{Reason::Found};
      constexpr EnumSet<Reason> kNews{Reason::Found, Reason::PackFull, Reason::NewGear,
                                      Reason::Threshold};
      for (int i = 0; i < 20 && kNews.has(halt.reason); ++i)
        halt = follow(world, goal::Explore{}, 5000);
      EXPECT_TRUE(halt.reason == Reason::Explored || halt.reason == Reason::HazardsInTheWay)
          << static_cast<int>(halt.reason);
      EXPECT_EQ(follow(world, goal::Stairs{}).reason, Reason::Arrived);
      EXPECT_TRUE(world.hero.at == world.floor.goal ||
                  find_by(world.floor.ways, &WayDown::at, world.hero.at));
      EXPECT_EQ(world.hero.hp, world.hero.max_hp);
    }
  }
}

}  // namespace
}  // namespace emberdeep::pilot
