// The key that explores, fights what is slight and rests, until there is something to decide.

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

TEST(Roaming, StopsForAFoeThatWouldCostMuchAndNeverPicksThatFight) {
  Live live(two_rooms("kind = 'goblin'\nhp = 9000", "hp = 60\nst = 16\ngear = ['sword']"));
  live.type("R");
  EXPECT_THAT(live.log(), HasSubstr("goblin is in view"));
  live.type("R");
  EXPECT_EQ(live.world.floor.monsters.back().hp, 9000);
}

TEST(Roaming, RestsWhenHurtUnlessOilIsShort) {
  const auto roam_with = [](int oil) {
    Live live(two_rooms("kind = 'goblin'\nhp = 3",
                        fmt::format("hp = 400\nmax_hp = 900\nst = 16\noil = {}", oil)));
    live.type("R");
    return live.log();
  };
  EXPECT_THAT(roam_with(300), AllOf(HasSubstr("Resting took"), Not(HasSubstr("oil is short"))));
  EXPECT_THAT(roam_with(100), AllOf(Not(HasSubstr("Resting took")), HasSubstr("oil is short")));
}

TEST(Roaming, StopsBeforeAGuardedRoomEvenStraightAfterAFight) {
  Live live(scene("@a..p", kStrong) + "[[item]]\nmark = 'p'\nkind = 'healing'\n" +
            "[[monster]]\nmark = 'a'\nkind = 'goblin'\nstate = 'hunting'\nhp = 1\n");
  const View start = view_of(live.world);
  View view = start;
  view.rooms = {{.sort = RoomSort::Vault, .area = {1, 0, 4, 1}}};
  const Queries queries = queries_of(live.world);
  pilot::Errand fight{pilot::goal::Fight{}};
  fight.next({game_catalogue(), start, queries});
  pilot::Roam roam({}, {}, start, fight);
  view.monsters.clear();
  EXPECT_EQ(std::get<pilot::Halt>(roam.next({game_catalogue(), view, queries})).reason,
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
