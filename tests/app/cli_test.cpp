#include <gmock/gmock.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "codec/codec.hpp"
#include "codec/json.hpp"
#include "support/process.hpp"
#include "support/temp_dir.hpp"

namespace emberdeep {
namespace {

struct CommandLine : testing::Test {
  TempDir home;

  // The arguments are split at spaces.
  Finished run(const std::string& line) const {
    std::vector<std::string> arguments{EMBERDEEP_BINARY};
    for (const std::string_view word : split(line, ' ')) arguments.emplace_back(word);
    return run_program(std::move(arguments), "", {{"EMBERDEEP_HOME", home.path()}});
  }

  void expect_failure(const std::string& line, int status, const std::string& cause) const {
    const Finished finished = run(line);
    EXPECT_EQ(std::pair(finished.status, finished.out), std::pair(status, std::string())) << line;
    EXPECT_THAT(finished.err, testing::HasSubstr(cause)) << line;
  }

  template <class T>
  static T field_of(std::string_view json, std::string_view key) {
    const Node object = *parse_json(json);
    return *decoded<T>(object.find(key) ? *object.find(key) : Node(), {});
  }
};

TEST_F(CommandLine, HelpAndVersionSucceed) {
  for (const auto& [line, text] :
       {std::pair("--help", "agent"), {"map --help", "--depth"}, {"--version", "Emberdeep"}}) {
    const Finished finished = run(line);
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.out, testing::HasSubstr(text));
  }
}

TEST_F(CommandLine, WrongUsageExitsWithTwo) {
  expect_failure("--frobnicate", 2, "--frobnicate");
  expect_failure("dance", 2, "dance");
  expect_failure("agent --seed", 2, "--seed");
  expect_failure("--seed 1 agent", 2, "after its name");
  expect_failure("map --seed 1", 2, "--depth");
  expect_failure("map --depth 1", 2, "--seed");
  expect_failure("map --seed 1 --seeds 1..2 --depth 1", 2, "--seeds");
  expect_failure("map --seeds 5..1 --depth 1", 2, "5..1");
  expect_failure("map --seed 1 --depth 1 --generator tunnels", 2, "caves");
}

TEST_F(CommandLine, NumbersAreDecimal) {
  for (const auto& [written, depth] : {std::pair("010", 10), {"08", 8}, {"+3", 3}}) {
    const std::string floor = run(std::string("map --seed 010 --json --depth ") + written).out;
    EXPECT_EQ(field_of<int>(floor, "depth"), depth);
    EXPECT_EQ(field_of<std::string>(floor, "seed"), "10");
  }
  EXPECT_EQ(field_of<std::string>(run("map --seeds 09..09 --depth 1 --json").out, "seed"), "9");
  expect_failure("map --seed 1 --depth 0x3", 2, "'0x3' is not a whole number");
  expect_failure("simulate --seeds 1..1 --jobs 02000", 2, "2000");
  expect_failure("simulate --seeds 1..1 --jobs 08 --class nobody", 1, "unknown class");
}

TEST_F(CommandLine, AWordThatIsNearNoneGetsTheValidOnes) {
  expect_failure("agent --class wizard", 1, "it can be 'fighter', 'mage', 'ranger' or 'rogue'");
}

TEST_F(CommandLine, AnUnknownClassMayBeThatOfAMod) {
  expect_failure("agent --class wizard", 1, "give the mod with --mod");
}

TEST_F(CommandLine, AFailureExitsWithOneAndGivesItsReason) {
  expect_failure("agent --class figther", 1, "fighter");
  expect_failure("agent --rules brawll", 1, "brawl");
  expect_failure("map --seed 1 --depth 13", 1, "no floor 13");
  expect_failure("agent --scenario " + home / "absent.toml", 1, "absent.toml");
}

TEST_F(CommandLine, ABadScenarioGetsFileLineAndCause) {
  const std::string file =
      home.write("bad.toml", "map = '@g'\n[[monster]]\nmark = 'g'\nkind = 'gobiln'\n");
  expect_failure("agent --scenario " + file, 1, "bad.toml:4: ");
  expect_failure("agent --scenario " + file, 1, "'goblin'");
  const std::string huge = home.write("huge.toml", std::string(limits::kTextFileBytes + 1, '#'));
  expect_failure("agent --scenario " + huge, 1, "4 MiB");
}

TEST_F(CommandLine, MapPrintsALineOfJsonForEachSeedInTheRange) {
  const Finished finished = run("map --seeds 7..9 --depth 5 --generator maze --json");
  const std::vector<std::string_view> lines = split(trimmed(finished.out), '\n');
  ASSERT_EQ(lines.size(), 3U) << finished.err;
  EXPECT_EQ(field_of<std::string>(lines[2], "seed"), "9");
  EXPECT_EQ(field_of<int>(lines[0], "depth"), 5);
  EXPECT_EQ(field_of<std::string>(lines[0], "generator"), "maze");
  const auto rows = field_of<std::vector<std::string>>(lines[0], "rows");
  const auto passable = field_of<std::vector<std::string>>(lines[0], "passable");
  for (const auto& grid : {rows, passable})
    EXPECT_THAT(grid, testing::AllOf(testing::SizeIs(40), testing::Each(testing::SizeIs(80))));
  const auto start = field_of<Point>(lines[0], "start");
  const auto goal = field_of<Point>(lines[0], "goal");
  EXPECT_EQ(std::tuple(rows[goal.y][goal.x], passable[start.y][start.x], passable[0][0]),
            std::tuple('>', '1', '0'));
  for (const std::string list : {"monsters", "items"})
    EXPECT_THAT(std::string(lines[0]),
                testing::ContainsRegex(list + R"(":\[\{"kind":"[a-z_]+","x":[0-9]+,"y":)"));
}

TEST_F(CommandLine, MapDrawsAPictureAndHashesASeedThatIsText) {
  const std::string picture = run("map --seed lantern --depth 1").out;
  EXPECT_THAT(picture, testing::AllOf(testing::HasSubstr("@"), testing::HasSubstr(">"),
                                      testing::HasSubstr("###")));
  EXPECT_EQ(run("map --seed lantern --depth 1").out, picture);
  EXPECT_NE(run("map --seed candle --depth 1").out, picture);
}

TEST_F(CommandLine, MapShowsTheFloorThatAgentPlays) {
  const auto start = field_of<Point>(run("map --seed 42 --depth 1 --json").out, "start");
  EXPECT_THAT(run("agent --seed 42").out,
              testing::HasSubstr(R"("hero":{"x":)" + std::to_string(start.x) + R"(,"y":)" +
                                 std::to_string(start.y) + ","));
}

}  // namespace
}  // namespace emberdeep
