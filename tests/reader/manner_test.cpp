#include "reader/dialogue.hpp"
#include "support/floors.hpp"

namespace emberdeep {
namespace {

std::string three_rats() {
  return drawn("r..@.r..r", "hp = 500\ngear = [{ kind = 'sword', bonus = 9 }]") +
         monster('r', "rat", "statuses = { stuck = 900 }");
}

TEST(ReaderLabels, TellCreaturesOfOneKindApartWithHealthAndOdds) {
  const TempDir home;
  Dialogue game(home, on_floor(home, three_rats()));
  EXPECT_THAT(game.reply(), testing::ContainsRegex(
                                "first rat, 2 east, asleep, stuck\nIt has 3 of 3 health. You hit "
                                "100 percent for 10 to 17. It hits [0-9.]+ percent"));
  EXPECT_THAT(game.reply(), AllOf(HasSubstr("second rat, 3 west"), HasSubstr("third rat, 5 east")));
  for (const char* line : {"examine third rat", "examine rat 3", "examine third"})
    EXPECT_THAT(game.ask(line), HasSubstr("The third rat, 5 east."));
  EXPECT_THAT(game.ask("ability"), HasSubstr("2. The second rat, health 3 of 3"));
}

TEST(ReaderLabels, OutlastMovesDeathsAndDarkness) {
  const TempDir home;
  Dialogue game(home, on_floor(home, three_rats()));
  game.ask("west");
  EXPECT_THAT(game.ask("enemies"), HasSubstr("1. second rat, 2 west"));
  for (int turn = 0; turn < 30 && !game.said("dies"); ++turn) game.ask("attack second rat");
  EXPECT_THAT(game.reply(), HasSubstr("The second rat dies."));
  EXPECT_THAT(game.ask("attack second rat"), HasSubstr("Nothing here is called 'second rat'"));
  EXPECT_THAT(game.ask("lantern"), HasSubstr("No enemy is in view now."));
  game.ask("lantern");
  EXPECT_THAT(game.ask("enemies"),
              AllOf(HasSubstr("1. first rat, 4 east"), HasSubstr("2. third rat, 7 east")));
}

TEST(ReaderManner, BriefTellsTheSameFightInFewerWords) {
  const auto fight = [](const char* manner) {
    const TempDir home;
    // A low flame heals nothing, so there are wounds to tell of when the fight has played itself.
    Dialogue game(home,
                  on_floor(home, drawn("g..@..g", "hp = 500\nflame = 'low'\ngear = ['sword']") +
                                     hunter('g', "goblin", "hp = 15")));
    game.ask(manner);
    std::string heard;
    for (int turn = 0; turn < 99 && !game.said(" in view"); ++turn) heard += game.ask("fight");
    EXPECT_THAT(heard, AllOf(HasSubstr("irst goblin dies."), HasSubstr("econd goblin dies."),
                             testing::ContainsRegex("Health 4[0-9][0-9]")));
    return std::pair(times_in(heard, " ") + times_in(heard, "\n"), game.ask("status"));
  };
  const auto [full_words, after_full] = fight("full");
  const auto [brief_words, after_brief] = fight("brief");
  EXPECT_EQ(after_brief, after_full);
  EXPECT_LT(brief_words * 2, full_words);
}

TEST(ReaderManner, IsRemembered) {
  const TempDir home;
  const auto step_after = [&](const char* line) {
    Dialogue game(home, on_floor(home, "map = '@..'"));
    game.ask(line);
    return game.ask("east");
  };
  EXPECT_EQ(step_after("brief"), "East.\n");
  EXPECT_THAT(home.read("settings.toml"), HasSubstr("manner = \"brief\""));
  EXPECT_EQ(step_after("look"), "East.\n");
  EXPECT_EQ(step_after("full"), "Moved 1 east.\n");
  EXPECT_EQ(step_after("look"), "Moved 1 east.\n");
}

}  // namespace
}  // namespace emberdeep
