// The key that explores, fights what is slight and rests, until there is something to decide.

#include "support/floors.hpp"
#include "ui/live.hpp"

namespace emberdeep::ui {
namespace {

constexpr std::string_view kStrong = "hp = 900\nst = 16\ngear = ['sword']";

// The hero sees `a` from the start, and `b` only from round the bend.
std::string two_rooms(std::string_view second, std::string_view hero = kStrong) {
  return scene("@..a.......\n##########.\n.b.........", hero) +
         "[[monster]]\nmark = 'a'\nkind = 'goblin'\nstate = 'hunting'\nhp = 3\n"
         "[[monster]]\nmark = 'b'\nstate = 'asleep'\n" +
         std::string(second);
}

TEST(Roaming, GoesFromFightToFightUntilNothingIsLeft) {
  Live live(two_rooms("kind = 'goblin'\nhp = 3"));
  live.type("R");
  EXPECT_EQ(view_of(live.world).kills, 2);
  EXPECT_THAT(live.log(), HasSubstr("Nothing is left to explore"));
}

TEST(Roaming, StopsForAKindThatIsNewAndThenTakesItOn) {
  Live live(two_rooms("kind = 'rat'\nhp = 1"));
  live.type("R");
  EXPECT_EQ(view_of(live.world).kills, 1);
  EXPECT_THAT(live.log(), HasSubstr("rat is in view"));
  live.type("R");
  EXPECT_EQ(view_of(live.world).kills, 2);
}

TEST(Roaming, StopsForAFoeThatWouldCostMuch) {
  Live live(two_rooms("kind = 'goblin'\nhp = 9000", "hp = 60\nst = 16\ngear = ['sword']"));
  live.type("R");
  EXPECT_THAT(live.log(), HasSubstr("goblin is in view"));
  EXPECT_EQ(live.world.floor.monsters.back().hp, 9000);
}

TEST(Roaming, LeavesASleeperThatWouldOutliveTheFirstBlow) {
  Live live(scene("@m", kStrong, "goblin", "asleep"));
  live.type("R");
  EXPECT_EQ(live.world.floor.monsters.front().hp, 50);
}

TEST(Roaming, CatchesItsBreathFirst) {
  Live live(scene("@" + std::string(12, '.'), "fatigue = 20"));
  live.once(typed('R'));
  live.once(Idle{});
  EXPECT_EQ(std::pair(live.world.hero.at.x, live.world.turn > 0), std::pair(0, true));
}

TEST(Roaming, SaysWhatThereIsNoRoomFor) {
  std::string gear;
  for (int slot = 0; slot < kPackSlots; ++slot) gear += "'sword', ";
  Live live(scene("@..........\n##########.\np..........", "gear = [" + gear + "]") +
            "[[item]]\nmark = 'p'\nkind = 'healing'\n");
  live.type("R");
  EXPECT_THAT(live.log(), HasSubstr("Your pack is full. There is no room for"));
}

TEST(Exploring, LeavesPlainGearThatIsFarWorseThanWhatIsInUse) {
  const auto items_left = [](const std::string& item) {
    Live live(scene("@.p", "gear = [{ kind = 'sword', bonus = 4 }]") + "[[item]]\nmark = 'p'\n" +
              item);
    live.type("o");
    return count_of(live.world.floor.items);
  };
  EXPECT_EQ(items_left("kind = 'mace'"), 1);
  EXPECT_EQ(items_left("kind = 'mace'\nbonus = 4"), 0);
  EXPECT_EQ(items_left("kind = 'mace'\nrune = 'gloom'"), 0);
}

TEST(Exploring, GivesASleeperABerthAndStopsIfItBarsTheWay) {
  const std::string loot = "[[item]]\nmark = 'p'\nkind = 'healing'\n";
  Live roomy(scene("@..m..p\n.......\n.......", "", "puffball", "asleep") + loot);
  roomy.on_command = [&](const Command& /*command*/) {
    EXPECT_GT(distance(roomy.world.hero.at, {3, 0}), 1);
  };
  roomy.type("o");
  EXPECT_TRUE(roomy.world.floor.items.empty());

  Live narrow(scene("@m.p", "", "goblin", "asleep") + loot);
  narrow.type("o");
  EXPECT_THAT(narrow.log(), HasSubstr("a goblin, which is in the way"));
  EXPECT_EQ(narrow.world.floor.monsters.front().hp, 50);
}

TEST(Exploring, RemembersASleeperFromOnePressToTheNext) {
  Live live(
      scene("m" + std::string(8, '.') + "@" + std::string(20, '.'), "", "puffball", "asleep"));
  live.type("hL");
  ASSERT_TRUE(view_of(live.world).monsters.empty());
  live.type("H");
  EXPECT_EQ(live.world.hero.at.x, 1);
}

TEST(Escaping, RunsOnFromAHunterThatCannotYetStrike) {
  Live live("depth = 12\n" + scene("m.....@E.........|", "hp = 900") +
            "[[item]]\nmark = 'E'\nkind = 'ember'\n");
  live.type("lg");
  ASSERT_TRUE(pilot::is_hunted(live.ui.context().known));
  const int turn = live.world.turn;
  live.type("<");
  EXPECT_GT(live.world.turn, turn + 1) << live.text();
}

TEST(Roaming, RestsWhenHurtUnlessOilIsShort) {
  const auto roam_with = [](int oil) {
    // A low flame heals nothing, so the hero is still as hurt however long the fight takes.
    Live live(scene("@..a" + std::string(20, '.'),
                    fmt::format("hp = 400\nmax_hp = 900\nflame = 'low'\noil = {}", oil)) +
              hunter('a', "goblin", "hp = 1"));
    live.type("R");
    EXPECT_EQ(view_of(live.world).kills, 1);
    return live.log();
  };
  EXPECT_THAT(roam_with(300), AllOf(HasSubstr("Resting took"), Not(HasSubstr("oil is short"))));
  EXPECT_THAT(roam_with(100), AllOf(Not(HasSubstr("Resting took")), HasSubstr("oil is short")));
}

TEST(Roaming, SaysThatOilIsShortEvenAfterASingleBlow) {
  int single_blows = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Live live(
        scene("@a" + std::string(20, '.'), "hp = 400\nmax_hp = 900\nflame = 'low'\noil = 100") +
        hunter('a', "goblin", "hp = 1"));
    live.world.rng = Rng(seed);
    live.type("R");
    single_blows += live.world.turn == 1 ? 1 : 0;
    EXPECT_THAT(live.log(), HasSubstr("oil is short")) << seed;
  }
  EXPECT_GT(single_blows, 0);
}

TEST(Roaming, DoesNotWalkOnFromAFightUnderAHighFlame) {
  Live live(two_rooms("kind = 'goblin'\nhp = 3"));
  live.type("FR");
  EXPECT_EQ(view_of(live.world).kills, 1);
  EXPECT_LT(live.world.hero.at.x, 3);
}

TEST(Roaming, RestsAsSoonAsASleeperIsOutOfView) {
  Live live(
      scene("m.......@" + std::string(30, '.'), "hp = 10\nmax_hp = 90", "puffball", "asleep"));
  live.type("R");
  EXPECT_THAT(live.log(), HasSubstr("Resting took"));
}

TEST(Roaming, StopsBeforeAGuardedRoomEvenStraightAfterAFight) {
  Live live(scene("@a..p", kStrong) + "[[item]]\nmark = 'p'\nkind = 'healing'\n" +
            "[[monster]]\nmark = 'a'\nkind = 'goblin'\nstate = 'hunting'\nhp = 1\n");
  const View start = view_of(live.world);
  View view = start;
  view.rooms = {{.sort = RoomSort::Vault, .area = {1, 0, 4, 1}}};
  const Queries queries = queries_of(live.world);
  pilot::Errand fight{pilot::goal::Fight{}};
  fight.next({steady_catalogue(), start, queries});
  pilot::Roam roam({}, {}, {steady_catalogue(), start, queries}, pilot::Reason::Threshold, fight);
  view.monsters.clear();
  EXPECT_EQ(std::get<pilot::Halt>(roam.next({steady_catalogue(), view, queries})).reason,
            pilot::Reason::Threshold);
}

TEST(Roaming, ItsOwnKeyDoesNotStopItAndAnyOtherDoes) {
  Live live(two_rooms("kind = 'goblin'\nhp = 3"));
  live.once(typed('R'));
  live.once(typed('R'));
  EXPECT_TRUE(live.ui.context().auto_play.active());
  live.once(typed('x'));
  EXPECT_FALSE(live.ui.context().auto_play.active());
}

}  // namespace
}  // namespace emberdeep::ui
