#include "base/geometry.hpp"
#include "base/rng.hpp"
#include "reader/dialogue.hpp"

namespace emberdeep {
namespace {

// Plays as a listener would, by what the last reply said. When stuck, it takes any step.
class Listener {
 public:
  std::string next_command(const Dialogue& game) {
    if (game.said("The Ember takes your flame")) way_on_ = "ascend";
    last_ = decide(game);
    return last_;
  }

 private:
  std::string decide(const Dialogue& game) {
    const auto said = [&](auto... words) { return (game.said(words) || ...); };
    if (said("Type yes or no")) return "yes";
    if (said("Type a number")) return "1";
    if (said("At your feet") && said("Ember")) return "pick up";
    if (said("You stop for ")) return "fight";
    if (said("in harm's way")) return any_step();
    if (last_ == "fight" && !said("Moved", "You hit", "You miss", "dodges")) return any_step();
    if (!said("not found the way", "way there", "confused or blind")) return way_on_;
    return last_ == "explore" ? any_step() : "explore";
  }
  std::string any_step() { return std::string(name_of(rng_.pick(kAll<Direction>))); }

  Rng rng_{1, "steps"};
  std::string way_on_ = "descend";
  std::string last_;
};

void play_out(Dialogue& game) {
  constexpr int kMostCommands = 6000;
  Listener listener;
  for (int count = 0; count < kMostCommands && !game.said("Play again"); ++count)
    game.ask(listener.next_command(game));
}

std::string last_of(const Dialogue& game) {
  const std::string& all = game.transcript();
  return all.substr(all.size() - std::min<std::size_t>(all.size(), 2000));
}

TEST(ReaderRun, GoesFromTheTitleToVictory) {
  const TempDir home;
  home.write("giant/class.toml",
             "[class.fighter]\nhp = 9000\nst = 18\nhd = 18\nwl = 18\n"
             "gear = [{ kind = \"sword\", bonus = 90 }]\n");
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
  home.write("plain/class.toml", "[class.fighter]\ngear = [{ kind = 'sword' }]\n");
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
