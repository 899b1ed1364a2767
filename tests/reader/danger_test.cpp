#include "reader/dialogue.hpp"
#include "support/floors.hpp"

namespace emberdeep {
namespace {

using testing::StartsWith;

constexpr std::string_view kLanding = "An attack lands on you in 1 turn! ";

void wait_for_marks(Dialogue& game) {
  for (int turn = 0; turn < 50 && !game.said("lands on you"); ++turn) game.ask("wait");
}

// The directions that the first line of the reply says to step in.
std::vector<std::string> advised_steps(const std::string& reply) {
  const std::string line = reply.substr(0, reply.find('\n'));
  const std::size_t start = line.find("! Step ");
  if (start == std::string::npos) return {};
  std::string advice = line.substr(start, line.find('.') - start);
  std::erase(advice, ',');
  std::vector<std::string> steps;
  for (const std::string_view word : split(advice, ' ')) {
    if (word == "towards") break;
    if (word.ends_with("th") || word.ends_with("st")) steps.emplace_back(word);
  }
  return steps;
}

std::string king_on(std::string_view map) {
  return drawn(map, "hp = 500") + hunter('K', "tallow_king");
}

TEST(ReaderDanger, ComesFirstInTheNewsAndInEveryAnswer) {
  for (const char* manner : {"full", "brief"}) {
    const TempDir home;
    Dialogue game(home, on_floor(home, king_on(".......\n.@...K.\n.......\n")));
    game.ask(manner);
    wait_for_marks(game);
    EXPECT_THAT(game.reply(), StartsWith(kLanding));
    for (const char* question : {"look", "enemies", "around", "status", "marks", "extent"})
      EXPECT_THAT(game.ask(question), StartsWith(kLanding)) << question;
    for (const char* question : {"look", "enemies", "marks"})
      EXPECT_THAT(game.ask(question),
                  HasSubstr("Marked ground: 5 cells, a line from 1 west to 3 east."));
    EXPECT_THAT(game.ask("around"), HasSubstr("East: 3 marked steps, then Tallow King."));
  }
}

TEST(ReaderDanger, SaysWhenTheBlowToComeCouldKill) {
  const TempDir home;
  Dialogue game(home, on_floor(home, drawn(".......\n.@...K.\n.......\n", "hp = 3") +
                                         hunter('K', "tallow_king")));
  wait_for_marks(game);
  EXPECT_THAT(game.reply(), AllOf(StartsWith(kLanding), HasSubstr("\nYou could die this turn!\n")));
}

TEST(ReaderDanger, EnemiesThatBeginToHuntComeBeforeTheMessages) {
  for (const char* manner : {"full", "brief"}) {
    const TempDir home;
    Dialogue game(home,
                  on_floor(home, drawn("g@g", "hp = 500") + monster('g', "goblin", "hp = 500")));
    game.ask(manner);
    for (int turn = 0; turn < 50 && times_in(game.transcript(), "hunting") < 2; ++turn) {
      if (times_in(game.ask("east"), "hunting") == 0 || times_in(game.transcript(), "hunting") > 2)
        continue;
      EXPECT_THAT(game.reply(), testing::ContainsRegex("^[a-z]+ goblin, 1 [a-z]+, hunting"));
    }
    EXPECT_GE(times_in(game.transcript(), "hunting"), 2);
  }
}

// Each advised step is taken in a game of its own.
TEST(ReaderAdvice, KeepsTheHeroFromFireAndFromTheBlow) {
  for (const char* map : {",,,,,,,\n,@,,,K,\n.......\n", "=======\n.@...K.\n,,.~~~~\n",
                          ";;;;;;;\n.@...K.\n.::::::\n"}) {
    std::vector<std::string> steps{""};
    for (std::size_t index = 0; index < steps.size(); ++index) {
      const TempDir home;
      Dialogue game(home, on_floor(home, king_on(map)));
      wait_for_marks(game);
      steps = advised_steps(game.reply());
      ASSERT_FALSE(steps.empty()) << game.transcript();
      EXPECT_THAT(game.ask(steps[index]), HasSubstr("Moved ")) << game.transcript();
      EXPECT_THAT(game.ask("status"), AllOf(HasSubstr("Health 500 of 500"), Not(HasSubstr("fire")),
                                            Not(HasSubstr("Burning"))))
          << game.transcript();
    }
  }
}

TEST(ReaderAdvice, SaysWhenNoStepIsSafe) {
  for (const char* map :
       {"#,#####\n#@,,,K,\n#,#####\n", "@...K.\n", "=======\n=@...K.\n=======\n"}) {
    const TempDir home;
    Dialogue game(home, on_floor(home, king_on(map)));
    wait_for_marks(game);
    EXPECT_THAT(game.reply(), StartsWith(std::string(kLanding) + "No step is safe."));
  }
}

TEST(ReaderAdvice, SaysThatTheFireWillFollow) {
  const TempDir home;
  Dialogue game(home, on_floor(home, king_on(",,,,,,,\n,@,,,K,\n,,,,,,,\n")));
  wait_for_marks(game);
  EXPECT_THAT(game.reply(),
              HasSubstr("! Step north-east, south-east, south-west or north-west. Keep moving"));
}

TEST(ReaderAdvice, PrefersAStepThatNoOtherEnemyCanReach) {
  const TempDir home;
  Dialogue game(home, on_floor(home, king_on(".o.....\n.......\n.@...K.\n.......\n") +
                                         hunter('o', "orc", "statuses = { stuck = 900 }")));
  wait_for_marks(game);
  EXPECT_THAT(advised_steps(game.reply()),
              AllOf(Not(testing::IsEmpty()), testing::Each(StartsWith("south"))));
}

TEST(ReaderClouds, AreToldWithTheirExtentAndAWayOut) {
  const TempDir home;
  Dialogue game(
      home, on_floor(home, drawn("............@f......\n", "hp = 99") + monster('f', "puffball")));
  if (game.ask("east").ends_with("Type yes or no.\n")) game.ask("yes");
  ASSERT_THAT(game.reply(), StartsWith("You are in gas! Step west"));
  EXPECT_THAT(game.ask("extent gas"),
              AllOf(StartsWith("Gas: "), HasSubstr("from here to 2 east. You are in it.")));
  for (int steps = 0; steps < 9 && game.ask("look").starts_with("You are in gas!"); ++steps)
    game.ask(advised_steps(game.reply()).at(0));
  EXPECT_THAT(game.ask("look"), StartsWith("Gas beside you: east."));
}

TEST(ReaderAreas, OfAnyShapeAreToldRowByRow) {
  const TempDir home;
  Dialogue game(home, on_floor(home, drawn("..~~~.==\n@.~.~.==\n", "")));
  EXPECT_EQ(game.ask("extent lava"), "Lava: 4 cells, a block from 1 north 6 east to 7 east.\n");
  EXPECT_EQ(game.ask("extent 2 east"),
            "Water: 5 cells, a patch within 1 north 2 east to 4 east.\n"
            "1 north: 2 east to 4 east.\nYour row: 2 east, and 4 east.\n");
  EXPECT_EQ(game.ask("marks"), "No ground in view is marked.\n");
}

TEST(ReaderOdds, AreThoseOfWhatFightWouldDo) {
  const TempDir home;
  std::vector<std::string> flags =
      on_floor(home, drawn("@...o", "gear = ['staff']") + hunter('o', "orc", "hp = 99"));
  flags.insert(flags.end(), {"--class", "mage"});
  Dialogue game(home, flags);
  const std::string aim = game.ask("ability");
  game.ask("back");
  const std::size_t start = aim.find("hurt ") + 5;
  const std::string chance = aim.substr(start, aim.find(" for ", start) - start);
  EXPECT_THAT(game.ask("enemies"), HasSubstr("Your spell hits " + chance + " for "));
}

}  // namespace
}  // namespace emberdeep
