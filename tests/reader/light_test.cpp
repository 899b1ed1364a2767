// Light, breath and places, by ear.

#include "reader/dialogue.hpp"
#include "support/floors.hpp"

namespace emberdeep {
namespace {

TEST(ReaderLight, FlamesAreNamedAndSoundsArePlaced) {
  const TempDir home;
  Dialogue game(home,
                on_floor(home, drawn("@...+m\n", "") + monster('m', "rat", "state = 'wandering'")));
  EXPECT_THAT(game.ask("flame low"), HasSubstr("You hear something, 5 east."));
  EXPECT_THAT(game.ask("listen"), HasSubstr("1. something astir, 5 east"));
  EXPECT_THAT(game.ask("flame down"), HasSubstr("You are unlit."));
  EXPECT_THAT(game.ask("status"), HasSubstr("lantern shuttered"));
  EXPECT_THAT(game.ask("flame"), HasSubstr("4. High, takes a turn"));
  EXPECT_THAT(game.ask("high"), HasSubstr("flares high"));
  EXPECT_EQ(game.turn(), 1);
  EXPECT_THAT(game.transcript(), Not(HasSubstr("rat")));
}

TEST(ReaderLight, ALanternThatIsDownIsFoundAgain) {
  const TempDir home;
  Dialogue game(home, on_floor(home, drawn("@.....\n", "")));
  game.ask("set down");
  game.ask("east 3");
  EXPECT_THAT(game.ask("status"), HasSubstr("The lantern is down, 3 west."));
  EXPECT_THAT(game.ask("go lantern"), HasSubstr("At your feet: your lantern."));
  EXPECT_THAT(game.ask("pick up"), HasSubstr("You take up your lantern."));
}

TEST(ReaderBreath, AHeaveGoesWhereItIsTold) {
  const TempDir home;
  Dialogue game(home, on_floor(home, drawn("a@b\n", "hp = 500\nstamina = 50") +
                                         hunter('a', "rat", "hp = 500\nstamina = 1\nfatigue = 9") +
                                         hunter('b', "goblin", "hp = 500\nfaction = 'beasts'")));
  EXPECT_THAT(game.ask("enemies"), HasSubstr("exhausted"));
  EXPECT_THAT(game.ask("heave goblin"), testing::ContainsRegex("You (heave into|miss) the goblin"));
  game.ask("guard 2");
  EXPECT_EQ(game.turn(), 3);
  EXPECT_THAT(game.ask("help guard"), HasSubstr("Type guard."));
}

TEST(ReaderPlaces, AShrineIsHeardOfWalkedToAndLeft) {
  const TempDir home;
  Dialogue game(
      home, on_floor(home, drawn("@...S\n", "") + "[[fixture]]\nmark = 'S'\nkind = 'shrine'\n"));
  EXPECT_THAT(game.reply(), HasSubstr("shrine, 4 east. It will "));
  EXPECT_THAT(game.ask("go shrine"), AllOf(HasSubstr("1. Leave"), HasSubstr("leaving")));
  game.ask("back");
  EXPECT_THAT(game.ask("interact"), HasSubstr("1. Leave"));
  EXPECT_THAT(game.ask("west"), HasSubstr("Moved 1 west."));
}

TEST(ReaderPlaces, WaysDownAreLabelledAndChosenBetween) {
  const TempDir home;
  Dialogue game(
      home, on_floor(home, drawn("a.@.b\n", "") + "[[way]]\nmark = 'a'\nroute = 'drowned_gallery'\n"
                                                  "[[way]]\nmark = 'b'\nroute = 'hushed_crypt'\n"));
  EXPECT_EQ(times_in(game.reply(), "Prize: "), 2);
  EXPECT_THAT(game.ask("exits"), HasSubstr("stairs down: hushed crypt, 2 east. "));
  EXPECT_THAT(game.ask("descend crypt"),
              HasSubstr("You descend to floor 2 (plus 3 health). Hushed crypt"));
}

}  // namespace
}  // namespace emberdeep
