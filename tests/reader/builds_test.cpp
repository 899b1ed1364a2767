// Kits, vows, the codex and the Ember, through the real binary.

#include <fmt/format.h>

#include "reader/dialogue.hpp"

namespace emberdeep {
namespace {

void write_finished_run(const TempDir& home, int id, std::string_view rest) {
  home.write(fmt::format("history/{}.json", id),
             fmt::format(R"({{"id":"{}","mode":"permadeath","started":"2026-01-01 10:00",)"
                         R"("seed":"5","class":"rogue","rules":"stamina","depth":12,"turns":9,)"
                         R"("score":100,{}}})",
                         id, rest));
}

std::string scores_in(const TempDir& home, std::vector<std::string> flags = {}) {
  flags.insert(flags.begin(), {EMBERDEEP_BINARY, "scores"});
  return run_program(flags, "", {{"EMBERDEEP_HOME", home.path()}}).out;
}

TEST(ReaderTitle, TakesAKitAndAVow) {
  const TempDir home;
  Dialogue game(home, {"--seed", "7"});
  EXPECT_THAT(game.ask("vow"), AllOf(HasSubstr("\n10. "), HasSubstr("11. No vow")));
  EXPECT_THAT(game.ask("2"), HasSubstr("Vow: 2"));
  EXPECT_THAT(game.ask("kit fencer"), HasSubstr("Begin as a rogue, with the fencer kit"));
  game.ask("begin as a rogue");
  EXPECT_THAT(game.ask("character"), AllOf(HasSubstr("Starting kit\nFencer."), HasSubstr("Vow 2, "),
                                           Not(HasSubstr("Vow 3"))));
}

TEST(ReaderTitle, FlagsReachItAndAKitSkipsIt) {
  const TempDir home;
  EXPECT_THAT(Dialogue(home, {"--vow", "4"}).reply(), HasSubstr("Vow: 4"));
  Dialogue game(home, {"--kit", "trapper", "--vow", "1"});
  EXPECT_THAT(game.ask("character"), AllOf(HasSubstr("Trapper."), HasSubstr("Vow 1, ")));
}

TEST(ReaderTitle, TheDailyRunHasAnyKitAndNoVow) {
  const TempDir home;
  Dialogue game(home, {"--vow", "4"});
  game.ask("kit berserker");
  game.ask("runs");
  EXPECT_THAT(game.ask("daily"), HasSubstr("A daily run is played with no vow."));
  EXPECT_THAT(game.ask("character"), AllOf(HasSubstr("Berserker."), Not(HasSubstr("Vow 1"))));
  EXPECT_THAT(run_program({EMBERDEEP_BINARY, "--reader", "--daily", "--vow", "1"}, "",
                          {{"EMBERDEEP_HOME", home.path()}})
                  .err,
              HasSubstr("--vow"));
}

TEST(BestVow, IsThatOfTheRankedWinsOfEachClass) {
  const TempDir home;
  write_finished_run(home, 1, R"("state":"won","vow":3,"ending":"drowned the Ember")");
  write_finished_run(home, 2, R"("state":"dead","vow":7)");
  write_finished_run(home, 3, R"("state":"won","vow":9,"mods":["bees"])");
  Dialogue game(home, {});
  EXPECT_THAT(game.reply(), HasSubstr("Vow: none\n"));
  EXPECT_THAT(game.ask("kit cutpurse"), HasSubstr("Vow: none (best won: 3)"));
  EXPECT_EQ(times_in(game.ask("vow"), "(won)"), 4);
  EXPECT_THAT(scores_in(home), AllOf(HasSubstr("won: drowned the Ember"), HasSubstr("vow 3"),
                                     HasSubstr("Best vow won: rogue 3.")));
  EXPECT_THAT(scores_in(home, {"--json"}), HasSubstr(R"("vow":3)"));
}

TEST(Codex, SumsTheHistoryAndTheRunsInProgress) {
  const TempDir home;
  write_finished_run(home, 1,
                     R"("state":"won","met":{"monsters":[{"id":"troll","count":2}],)"
                     R"("boons":[{"id":"second_wind","count":1},{"id":"of_a_lost_mod"}]})");
  write_finished_run(home, 2,
                     R"("state":"dead","met":{"monsters":[{"id":"troll","count":1}],)"
                     R"("boons":[{"id":"second_wind"}],"killer":"troll"})");
  Dialogue first(home, {"--kit", "berserker", "--seed", "7"});
  EXPECT_THAT(first.ask("codex items axe"), HasSubstr("Found in 1 run. Used once."));
  first.game().finish();

  Dialogue game(home, {});
  EXPECT_THAT(game.ask("codex"), HasSubstr("Boons: 1 of "));
  EXPECT_THAT(game.ask("monsters troll"),
              HasSubstr("Met in 2 runs. Slain: 3. It has killed you once."));
  game.ask("back");
  EXPECT_THAT(game.ask("boons second wind"),
              HasSubstr("Offered in 2 runs. Taken once. Won with: once."));
  game.ask("back");
  EXPECT_THAT(game.ask("items axe"), HasSubstr("Found in 1 run."));
  EXPECT_THAT(scores_in(home, {"--json"}), Not(HasSubstr("\"met\"")));
}

TEST(Codex, DoesNotNameWhatIsUnidentified) {
  const TempDir home;
  Dialogue game(
      home, on_floor(home, "map = '@'\n[hero]\ngear = [{ kind = 'healing', known = false }]\n"));
  EXPECT_THAT(game.ask("codex"), HasSubstr("Items: 0 of "));
  game.ask("back");
  game.ask("use 1");
  EXPECT_THAT(game.ask("codex items"), HasSubstr("Potion of healing"));
}

TEST(ReaderEmber, IsThrownFetchedAndDrownedAndTheRunIsTold) {
  const TempDir home;
  std::vector<std::string> flags =
      on_floor(home,
               "depth = 12\nmap = '''\n@E..........|\n.############\nw#!##########\n'''\n"
               "[[item]]\nmark = 'E'\nkind = 'ember'\n[[item]]\nmark = '!'\nkind = 'healing'\n"
               "[[terrain]]\nmark = 'w'\nkind = 'black_well'\n");
  flags.insert(flags.end(), {"--kit", "berserker", "--vow", "1"});
  Dialogue game(home, flags);
  game.ask("east");
  EXPECT_THAT(game.ask("pick up"), HasSubstr("Type throw ember to throw the Ember"));
  EXPECT_THAT(game.ask("throw ember"),
              HasSubstr("1. It lands on the floor. That is on your way out."));
  game.ask("2 east");
  EXPECT_THAT(game.ask("status"), HasSubstr("The Ember is down, 2 east."));
  game.ask("go ember");
  game.ask("pick up");
  EXPECT_THAT(game.ask("exits"), HasSubstr("black well, 2 south 3 west. You can drop the Ember"));
  EXPECT_THAT(game.ask("interact well"), HasSubstr("Type interact to drop the Ember down"));
  EXPECT_THAT(game.ask("interact"), HasSubstr("Type yes or no."));
  EXPECT_THAT(game.ask("yes"), AllOf(HasSubstr("The fighter drowned the Ember."),
                                     HasSubstr("12 floors reached: "), HasSubstr("Swear vow 2")));
  EXPECT_THAT(game.ask("whole last floor"), HasSubstr("potion of healing, 1 south 2 east"));

  const auto file = std::filesystem::directory_iterator(home / "history")->path();
  EXPECT_THAT(home.read("history/" + file.stem().string() + ".txt"),
              testing::ContainsRegex("won: drowned the Ember.*Ending.*Kit: berserker.*Vow 1, .*"
                                     "Route.*Floor 12, .*Score.*12 floors reached.*#!#"));
  game.ask("swear");
  EXPECT_THAT(game.ask("character"), AllOf(HasSubstr("Berserker."), HasSubstr("Vow 2, ")));
}

TEST(ReaderWick, TellsOnceOfWhatLiesStill) {
  const TempDir home;
  Dialogue game(home, on_floor(home,
                               "map = '.@#g'\n[hero]\ngear = ['ghost_wick']\n"
                               "[[monster]]\nmark = 'g'\nkind = 'goblin'\n"));
  EXPECT_THAT(game.reply(),
              AllOf(HasSubstr("Something lies still, 2 east."), Not(HasSubstr("You hear"))));
  EXPECT_THAT(game.ask("west"), Not(HasSubstr("lies still")));
}

}  // namespace
}  // namespace emberdeep
