#include "base/geometry.hpp"
#include "base/rng.hpp"
#include "reader/dialogue.hpp"

namespace emberdeep {
namespace {

// Fights and heads on; explores if that takes no turn; and failing that, takes any step. It heeds
// the game's questions and its clock, so the words for what happens are free to change.
void play_out(Dialogue& game) {
  constexpr int kMostRounds = 2000;
  Rng rng(1, "steps");
  std::string way_on = "descend";
  const auto order = [&](std::string_view line) {
    game.ask(line);
    while (!game.said("Play again")) {
      if (game.said("The Ember takes your flame")) way_on = "ascend";
      if (!game.said("Type yes or no") && !game.said("Type a number")) return true;
      game.ask(game.said("Type a number") ? "1" : "yes");
    }
    return false;
  };
  int turn = 0;
  const auto took_no_turn = [&] {
    const int before = std::exchange(turn, game.turn());
    return turn == before;
  };
  for (int round = 0; round < kMostRounds; ++round) {
    if (!order("fight") || !order(way_on)) return;
    if (!took_no_turn()) continue;
    if (!order("pick up") || !order("explore")) return;
    if (took_no_turn() && !order(name_of(rng.pick(kAll<Direction>)))) return;
  }
}

std::string last_of(const Dialogue& game) {
  const std::string& all = game.transcript();
  return all.substr(all.size() - std::min<std::size_t>(all.size(), 2000));
}

TEST(ReaderRun, GoesFromTheTitleToVictory) {
  const TempDir home;
  // Lava and falls take a share of any health, so the giant is proof against them.
  home.write("giant/class.toml",
             "[class.fighter]\nhp = 9000\nst = 18\nhd = 18\nwl = 18\n"
             "traits = ['flying', 'fireproof']\ngear = [{ kind = 'sword', bonus = 90 }]\n");
  Dialogue game(home, {"--seed", "8", "--mod", home / "giant"});
  ASSERT_THAT(game.reply(), HasSubstr("1. Begin as a fighter\n"));
  game.ask("1");
  play_out(game);
  ASSERT_THAT(game.reply(), HasSubstr("Victory\n")) << last_of(game);
  EXPECT_EQ(times_in(game.transcript(), "Choose a boon"), 11);
  // Each of the first two bosses is either slain, or passed after a warning.
  EXPECT_EQ(times_in(game.transcript(), "Choose a keystone") +
                times_in(game.transcript(), "give them up for good") +
                times_in(game.transcript(), "A fall gives up"),
            2);
  EXPECT_EQ(times_in(game.transcript(), " to floor 2 "), 1);
  EXPECT_EQ(times_in(game.transcript(), "Press "), 0);
  EXPECT_THAT(game.ask("watch"), HasSubstr("1. Next move"));
  game.ask("back");
  game.ask("quit");
  EXPECT_EQ(game.game().finish().status, 0);
}

TEST(ReaderRun, OffersEachClassWithTheArticleThatContentGives) {
  const TempDir home;
  home.write("heir/class.toml", "[class.fighter]\nname = 'heir'\narticle = 'an'\n");
  EXPECT_THAT(Dialogue(home, {"--mod", home / "heir"}).reply(), HasSubstr("Begin as an heir\n"));
}

TEST(ReaderRun, DeathOffersAnotherTry) {
  const TempDir home;
  Dialogue game(home, on_floor(home,
                               "map = '@T'\n[hero]\nhp = 1\n[[monster]]\nmark = 'T'\n"
                               "kind = 'troll'\nstate = 'hunting'\n"));
  for (int turn = 0; turn < 200 && !game.said("You have died"); ++turn) game.ask("wait");
  ASSERT_THAT(game.reply(), HasSubstr("killed by a troll on floor 1"));
  EXPECT_THAT(game.ask("retry"), HasSubstr("troll, 1 east, hunting"));
}

TEST(ReaderRun, IsSavedHoweverItStopsAndContinuesWithoutItsOldMessages) {
  for (const int signal : {0, SIGINT, SIGHUP, SIGKILL}) {
    const TempDir home;
    Dialogue first(home, {"--class", "rogue", "--seed", "7"});
    first.ask("lantern");
    if (signal != 0) first.game().kill(signal);
    EXPECT_EQ(first.game().finish().status, signal == SIGKILL ? 128 + SIGKILL : 0);

    Dialogue second(home, {});
    EXPECT_THAT(second.reply(), HasSubstr("1. Continue: Rogue"));
    EXPECT_THAT(second.ask("1"), AllOf(HasSubstr("Welcome back"), Not(HasSubstr("You shutter"))));
    EXPECT_THAT(second.ask("status"), HasSubstr("lantern shuttered"));
  }
}

TEST(ReaderRun, TheTitleTakesRulesAndASeed) {
  const TempDir home;
  const Finished run =
      run_program({EMBERDEEP_BINARY, "--reader"}, "change\nruns\nseed\n42\ncharacter\n",
                  {{"EMBERDEEP_HOME", home.path()}});
  EXPECT_THAT(run.out, HasSubstr("Seed 42, "));
  EXPECT_THAT(run.out, Not(HasSubstr("Seed 42, stamina")));
}

TEST(Hints, EachIsGivenOnceEver) {
  const TempDir home;

  // A scenario gives no hints, so the floor is emptied of what would call for another.
  home.write("plain/class.toml",
             "[class.fighter]\ngear = [{ kind = 'sword' }]\n[act.cellars]\ngroups = 0\nprefabs = "
             "0\nvaults = 0\n");
  home.write("hints.txt",
             "\xEF\xBB\xBF"
             "from_another_version\r\nRest");
  const auto hints_heard = [&] {
    Dialogue game(home, {"--class", "fighter", "--seed", "7", "--mod", home / "plain"});
    for (const char* line : {"unequip sword", "wait", "wait", "wait"}) game.ask(line);
    return times_in(game.transcript(), "Hint: gear does nothing until you equip it");
  };
  EXPECT_EQ(hints_heard(), 1);
  EXPECT_EQ(hints_heard(), 0);
  EXPECT_THAT(home.read("hints.txt"),
              AllOf(HasSubstr("from_another_version\r\nRest\r\n"), HasSubstr("gear\r\n")));
}

}  // namespace
}  // namespace emberdeep
