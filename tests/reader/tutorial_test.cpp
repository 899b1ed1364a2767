#include "reader/dialogue.hpp"
#include "support/tmux.hpp"

namespace emberdeep {
namespace {

// A lesson, known by some of its words, and what it tells the player to do until the next one.
struct Drill {
  std::string lesson;
  std::vector<std::string> commands;
  std::vector<std::string> keys;
};

std::vector<Drill> drills() {
  return {{"leave", {"east"}, {"Right"}},
          {"door", {"look", "go door"}, {"Right"}},
          {"walk everywhere", {"explore"}, {"o"}},
          {"no use in a bag", {"pack", "sword", "equip"}, {"i", "a", "e"}},
          {"far below", {"explore", "descend"}, {"o", ">"}},
          {"A goblin!", {"examine goblin", "fight"}, {"Tab"}},
          {"over its limit", {"wait"}, {"."}},
          {"rhythm", {"fight"}, {"Tab"}},
          {"With no enemy", {"rest"}, {"r"}},
          {"Resting took", {"descend"}, {">"}},
          {"short of breath", {"guard"}, {"p"}},
          {"It is exhausted", {"heave"}, {"v"}},
          {"Wear a foe out", {"fight"}, {"Tab"}},
          {"Breath wins", {"descend"}, {">"}},
          {"An open flame", {"flame down"}, {"["}},
          {"you hear what is awake", {"listen", "flame down"}, {"["}},
          {"burn no oil", {"fight"}, {"Tab"}},
          {"In the dark", {"flare"}, {"F"}},
          {"Its glare", {"flame down"}, {"["}},
          {"as bait", {"set down"}, {"P"}},
          {"only in your hand", {"pick up"}, {"g"}},
          {"your clock", {"explore"}, {"o"}},
          {"A flask refills", {"descend"}, {">"}},
          {"You are hurt", {"pack", "2", "drink"}, {"i", "b", "u"}},
          {"Now you know", {"throw", "flame", "1"}, {"t", "c", "Enter"}},
          {"Fire spreads", {"descend"}, {">"}},
          {"is a weapon", {"ability", "1", "wait"}, {"z", "Enter", "."}},
          {"lies between", {"go water", "east", "yes"}, {"Right"}},
          {"puts out fires", {"east", "lantern"}, {"Right", "e"}},
          {"Kills earn", {"descend"}, {">"}},
          {"Choose one", {"1"}, {"a"}}};
}

constexpr int kMostTries = 60;

TEST(Tutorial, IsCompletedInReaderModeByDoingAsItSays) {
  const TempDir home;
  Dialogue game(home, {});
  ASSERT_THAT(game.reply(), HasSubstr("New here? Type tutorial"));
  game.ask("tutorial");
  for (const Drill& drill : drills()) {
    const std::size_t start = game.reply().find("Lesson: ");
    ASSERT_NE(start, std::string::npos) << game.transcript();
    ASSERT_THAT(game.reply().substr(start), HasSubstr(drill.lesson)) << game.transcript();
    int tries = 0;
    do {
      game.ask(drill.commands[tries++ % drill.commands.size()]);
    } while (!game.said("Lesson: ") && !game.said("Tutorial complete") && tries < kMostTries);
  }
  EXPECT_THAT(game.reply(), HasSubstr("Tutorial complete"));
  for (const char* shown : {"You parry", "You heave", "You hear something", "You are unlit"})
    EXPECT_THAT(game.transcript(), HasSubstr(shown));
  for (const char* stray : {"{", "Hint: ", "You died", "Press ", "arrow"})
    EXPECT_THAT(game.transcript(), Not(HasSubstr(stray)));
  EXPECT_THAT(game.ask("1"), AllOf(HasSubstr("Begin as"), Not(HasSubstr("Continue"))));
  game.game().finish();

  std::vector<std::string> written;
  for (const auto& entry : std::filesystem::directory_iterator(home.path()))
    written.push_back(entry.path().filename());
  EXPECT_THAT(written, testing::ElementsAre("hints.txt"));
  EXPECT_THAT(Dialogue(home, {}).reply(),
              AllOf(HasSubstr(". Tutorial\n"), Not(HasSubstr("New here"))));
}

// The words in the lesson's box, which may wrap anywhere.
std::string lesson_on(const std::string& screen) {
  constexpr std::string_view kSide = "│";
  std::string words;
  for (const std::string_view row : split(screen, '\n')) {
    if (row.starts_with("└") || row.starts_with("╰")) break;
    if (!row.starts_with(kSide)) continue;
    words.append(trimmed(row.substr(kSide.size(), row.find(kSide, 1) - kSide.size()))) += ' ';
  }
  return words;
}

// Presses a key, and waits until the game has dealt with it and with any journey that it began.
void press_and_settle(const Tmux& tmux, const std::string& key) {
  const std::string before = tmux.screen();
  tmux.press({"F12", key});
  constexpr int kPollsForAChange = 100;  // Some keys rightly change nothing.
  int polls = 0;
  ASSERT_TRUE(eventually([&] {
    const std::string now = tmux.screen();
    return (now != before || ++polls > kPollsForAChange) && times_in(now, "Any key stops") == 0;
  }));
}

TEST(Tutorial, IsCompletedInTheTerminal) {
  const Tmux tmux;
  tmux.launch();
  ASSERT_TRUE(tmux.shows("New here? Press t"));
  tmux.press({"t"});
  for (const Drill& drill : drills()) {
    const auto is_shown = [&] { return times_in(lesson_on(tmux.screen()), drill.lesson) > 0; };
    const auto is_over = [&] {
      const std::string screen = tmux.screen();
      return times_in(lesson_on(screen), drill.lesson) == 0 && times_in(screen, "Esc back") == 0;
    };
    ASSERT_TRUE(eventually(is_shown)) << drill.lesson << " on\n" << tmux.screen();
    for (int tries = 0; tries == 0 || (tries < kMostTries && !is_over()); ++tries)
      press_and_settle(
          tmux, times_in(tmux.screen(), "(y/n)") > 0 ? "y" : drill.keys[tries % drill.keys.size()]);
  }
  ASSERT_TRUE(tmux.shows("Tutorial complete"));
  tmux.press({"p"});
  ASSERT_TRUE(tmux.shows("t tutorial"));
  EXPECT_THAT(tmux.screen(), AllOf(Not(HasSubstr("New here")), Not(HasSubstr("continues"))));
}

TEST(Tutorial, ItsOfferCostsNoKeyAndFlagsSkipIt) {
  const Tmux tmux;
  tmux.launch();
  ASSERT_TRUE(tmux.shows("New here?"));
  tmux.press({"Enter"});
  EXPECT_TRUE(tmux.shows("turn 0"));

  const TempDir home;
  EXPECT_THAT(Dialogue(home, {"--class", "mage"}).reply(), Not(HasSubstr("utorial")));
  EXPECT_EQ(run_program({EMBERDEEP_BINARY, "--tutorial", "--class", "mage"}).status, 2);
}

TEST(Tutorial, LessonsCanBeSkippedAndDeathOnlyRestartsTheFloor) {
  const TempDir home;
  Dialogue game(home, {"--tutorial"});
  EXPECT_THAT(game.ask("save"), HasSubstr("not saved"));
  for (int tries = 0; tries < kMostTries && !game.said("Tutorial 2 of 6"); ++tries)
    game.ask(tries % 2 == 0 ? "explore" : "descend");
  ASSERT_THAT(game.reply(), HasSubstr("A goblin!"));
  for (int tries = 0; tries < kMostTries * 10 && !game.said("You died"); ++tries)
    game.ask("wait 9");
  EXPECT_THAT(game.reply(), AllOf(HasSubstr("try the floor again"), HasSubstr("Tutorial 2 of 6")));
  EXPECT_THAT(game.ask("quit"), HasSubstr("Begin as"));
}

}  // namespace
}  // namespace emberdeep
