// What holds only while the rules, the content and the bot play as they did in release 0.1.0.
// A change that means to alter play deletes this file, bot_run.hpp and bot_runs.jsonl.

#include <fstream>
#include <set>

#include "assets/embedded.hpp"
#include "content/load.hpp"
#include "release/bot_run.hpp"
#include "release/fixtures.hpp"

namespace emberdeep {
namespace {

using SamePlay = ReleaseFiles;

TEST_F(SamePlay, EachSaveIsWhereItWasAfter200Moves) {
  for (const std::string& name : kReleaseSaves) {
    SCOPED_TRACE(name);
    Node last = play_on("saves/" + name, 200).at(200);
    last.set("hp", member(member(last, "hero"), "hp"));
    expect_contains(last, member(expected(name), "after_200_bot_moves"), "observation");
  }
}

TEST_F(SamePlay, TheKilledRunComesBackAtItsLastTurn) {
  expect_contains(play_on("killed/run.json", 0).at(0), expected("killed"), "observation");
}

TEST_F(SamePlay, EachRecordingIsVerified) {
  for (const ReleaseRecording& recording : kReleaseRecordings) {
    EXPECT_THAT(game({"replay", "--verify", recording.path}).out,
                testing::StartsWith("Verified: " + counted(recording.moves, "move")))
        << recording.path;
  }
}

TEST_F(SamePlay, TheAgentsRepliesKeepEveryValue) {
  const std::vector<Node> pinned = pinned_replies();
  const std::vector<Node> today = todays_replies();
  ASSERT_EQ(pinned.size(), 88U);
  ASSERT_EQ(today.size(), pinned.size());
  for (std::size_t i = 0; i < pinned.size() && !HasFailure(); ++i)
    expect_contains(today[i], pinned[i], "reply " + std::to_string(i));
}

// A build of the release wrote these, by play_bot_run.
std::vector<std::string> pinned_bot_runs() {
  std::ostringstream text;
  text << std::ifstream(EMBERDEEP_SOURCE "/tests/release/bot_runs.jsonl").rdbuf();
  return lines_of(text.str());
}

std::shared_ptr<const Content> built_in_content() {
  return std::make_shared<const Content>(load_content({embedded_folder("content")}).value());
}

TEST(PinnedRuns, CoverEveryClassAndRuleSetAndSomeWins) {
  std::set<std::string> pairs;
  std::set<std::string> endings;
  for (const std::string& line : pinned_bot_runs()) {
    const Node run = parse_json(line).value();
    pairs.insert(to_json(member(run, "class")) + to_json(member(run, "rules")));
    endings.insert(to_json(member(run, "state")));
  }
  EXPECT_EQ(pairs.size(), 12U);
  EXPECT_THAT(endings, testing::ElementsAre("\"dead\"", "\"won\""));
}

class PinnedRun : public testing::TestWithParam<std::string> {};

TEST_P(PinnedRun, GivesTheSameEvents) {
  const Node pinned = parse_json(GetParam()).value();
  const std::shared_ptr<const Content> content = built_in_content();
  const RunSetup setup{
      .seed = decoded<std::uint64_t>(member(pinned, "seed"), content->lexicon).value(),
      .hero_class = decoded<ClassKind>(member(pinned, "class"), content->lexicon).value(),
      .rules = decoded<RulesKind>(member(pinned, "rules"), content->lexicon).value()};
  EXPECT_EQ(to_json(play_bot_run(content, setup)), GetParam());
}

INSTANTIATE_TEST_SUITE_P(Tactical, PinnedRun, testing::ValuesIn(pinned_bot_runs()));

}  // namespace
}  // namespace emberdeep
