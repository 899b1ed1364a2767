#include <fmt/format.h>
#include <gmock/gmock.h>

#include <thread>

#include "base/limits.hpp"
#include "base/rng.hpp"
#include "base/text.hpp"
#include "codec/json.hpp"
#include "support/process.hpp"
#include "support/steady.hpp"
#include "support/temp_dir.hpp"

namespace emberdeep {
namespace {

struct SavedRuns : testing::Test {
  static std::string bot_moves(int count) {
    std::string requests;
    for (int made = 0; made < count; ++made) requests += "{\"do\":\"bot\"}\n";
    return requests;
  }

  static std::string hash_in(std::string_view observation) {
    return *parse_json(observation)->find("hash")->as<std::string>();
  }
  static std::string last_hash(const Finished& finished) {
    return hash_in(split(trimmed(finished.out), '\n').back());
  }

  Finished game(std::vector<std::string> arguments, std::string_view input = "") const {
    arguments.insert(arguments.begin(), EMBERDEEP_BINARY);
    return run_program(std::move(arguments), input, {{"EMBERDEEP_HOME", dir / "home"}});
  }
  Finished agent(const std::string& file, std::string_view input = "") const {
    return game({"agent", "--seed", "7", "--save", dir / file}, input);
  }

  static void expect_failure(const Finished& finished, const std::string& cause) {
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, testing::HasSubstr(cause));
  }

  TempDir dir;
};

TEST_F(SavedRuns, TwoHundredKillsAtRandomMomentsLoseNoTurn) {
  constexpr int kKills = 200;
  constexpr int kMostAtOnce = 8;
  dir.write("hardy/class.toml", kHardyFighter);
  const std::vector<std::string> plain{"agent", "--seed", "7", "--mod", dir / "hardy"};
  std::vector<std::string> hashes;
  const Finished straight = game(plain, bot_moves(kKills * kMostAtOnce));
  for (const std::string_view line : split(trimmed(straight.out), '\n'))
    hashes.push_back(hash_in(line));

  std::vector<std::string> kept{EMBERDEEP_BINARY, "agent",  "--seed",    "7",        "--mod",
                                dir / "hardy",    "--save", dir / "run", "--record", dir / "film"};
  Rng rng(1);
  auto shown = hashes.begin();  // The last turn whose observation was printed.
  for (int kill = 0; kill < kKills; ++kill) {
    Child child(kept);
    // Some die as they start, which may be while they write the save that they have recovered.
    if (rng.percent(20)) {
      std::this_thread::sleep_for(std::chrono::milliseconds(rng.below(120)));
      continue;
    }
    shown = std::find(shown, hashes.end(), hash_in(child.read_line().value()));
    ASSERT_NE(shown, hashes.end()) << "kill " << kill << " lost a turn";
    child.send(bot_moves(kMostAtOnce));
    std::this_thread::sleep_for(std::chrono::microseconds(rng.below(3000)));
    child.kill();
    while (const std::optional<std::string> line = child.read_line())
      ASSERT_EQ(hash_in(*line), *++shown);
  }
  kept.erase(kept.begin());
  EXPECT_NE(std::find(shown, hashes.end(), last_hash(game(kept))), hashes.end());
  const Finished verified = game({"replay", dir / "film", "--verify", "--mod", dir / "hardy"});
  EXPECT_EQ(verified.status, 0) << verified.err;
}

TEST_F(SavedRuns, ConvertToCborAndBackWithNothingLost) {
  const std::string hash = last_hash(agent("run", bot_moves(50)));
  ASSERT_EQ(game({"save", "convert", dir / "run", dir / "packed"}).status, 0);
  ASSERT_EQ(game({"save", "convert", dir / "packed", dir / "back"}).status, 0);
  EXPECT_EQ(dir.read("back"), dir.read("run"));
  EXPECT_EQ(last_hash(agent("packed")), hash);
  EXPECT_TRUE(parse_cbor(dir.read("packed")));
  EXPECT_THAT(game({"save", "check", dir / "packed"}).out, testing::HasSubstr("A good save"));

  expect_failure(game({"save", "convert", dir / "run", dir.write("diary", "Dear diary")}),
                 "left as it is");
  EXPECT_EQ(dir.read("diary"), "Dear diary");
}

TEST_F(SavedRuns, BadSavesAreRefusedWithTheCauseAndStayUntouched) {
  agent("run");
  const std::string good = dir.read("run");
  const auto after = [&](const std::string& key, const std::string& text) {
    return std::string(good).insert(good.find(key) + key.size(), text);
  };
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "empty"},
      {good.substr(0, good.size() / 2), "cut short"},
      {after("\"max_hp\": ", "9"), "edited"},
      {R"({"hello": 1})", "not an Emberdeep save"},
      {"\x89PNG\r\n", "not a save"},
      {after("\"emberdeep_save\": ", "9"), "newer version"},
      {good + std::string(limits::kSaveBytes, ' '), "limit of 16 MiB"},
      {std::string(100'000, '['), "64"}};
  for (const auto& [bytes, cause] : cases) {
    dir.write("bad", bytes);
    expect_failure(game({"save", "check", dir / "bad"}), cause);
    expect_failure(agent("bad", bot_moves(1)), cause);
    EXPECT_TRUE(dir.read("bad") == bytes) << cause;
  }
  expect_failure(game({"replay", dir / "run"}), "not an Emberdeep recording");
  expect_failure(game({"agent", "--record", dir / "run"}), "not an Emberdeep recording");
  EXPECT_EQ(dir.read("run"), good);
}

TEST_F(SavedRuns, AreLockedWhilePlayedAndFreedByAKill) {
  Child first({EMBERDEEP_BINARY, "agent", "--save", dir / "run"});
  ASSERT_TRUE(first.read_line());
  std::filesystem::create_symlink(dir / "run", dir / "link");
  expect_failure(agent("run"), "another copy");
  expect_failure(agent("link"), "another copy");
  first.kill();
  first.finish();
  EXPECT_EQ(agent("run").status, 0);
}

TEST_F(SavedRuns, StopTheAgentRatherThanShowATurnThatIsNotSaved) {
  agent("run", bot_moves(5));
  const std::string good = dir.read("run");
  const Finished finished = run_program(
      {"sh", "-c", R"(ulimit -f 4; exec "$0" agent --save "$1")", EMBERDEEP_BINARY, dir / "run"},
      bot_moves(5));
  expect_failure(finished, "cannot be written");
  EXPECT_EQ(finished.out, "");
  EXPECT_EQ(dir.read("run"), good);
}

TEST_F(SavedRuns, SayWhichModTheyNeed) {
  const std::string mod = EMBERDEEP_SOURCE "/examples/beekeeper/";
  ASSERT_EQ(game({"agent", "--mod", mod, "--save", dir / "run"}).status, 0);
  expect_failure(agent("run"), "needs the mod beekeeper");
  EXPECT_EQ(game({"save", "check", dir / "run", "--mod", mod}).status, 0);
}

TEST_F(SavedRuns, AreNotDestroyedByANewOne) {
  const std::string first = last_hash(agent("saves/run", bot_moves(5)));
  const std::string second = last_hash(agent("saves/run", "{\"do\":\"new\",\"seed\":\"8\"}\n"));
  std::vector<std::string> hashes;
  const std::vector files(std::filesystem::directory_iterator(dir / "saves"), {});
  hashes.reserve(files.size());
  for (const auto& file : files) hashes.push_back(last_hash(agent(file.path())));
  EXPECT_THAT(hashes, testing::UnorderedElementsAre(first, second));
}

TEST_F(SavedRuns, NamesAreShortAndPlain) {
  EXPECT_EQ(game({"--name", std::string(33, 'x')}).status, 2);
  const Finished escape = game({"--name", "\x1b[2J"});
  EXPECT_EQ(escape.status, 2);
  EXPECT_EQ(escape.err.find('\x1b'), std::string::npos);
}

TEST_F(SavedRuns, APauseBringsTheSaveItselfUpToDate) {
  Child bot({EMBERDEEP_BINARY, "agent", "--save", dir / "run"});
  Child reader({EMBERDEEP_BINARY, "--reader", "--seed", "7"}, {{"EMBERDEEP_HOME", dir / "home"}});
  bot.send_line(R"({"do":"wait"})");
  reader.send("1\nwait\n");
  const auto holds_the_move = [&](const std::string& file) {
    return dir.read(file).find("\"moves\": 1,") != std::string::npos;
  };
  const auto both_are_saved = [&] {
    const std::string latest(trimmed(dir.read("home/played.txt")));
    return holds_the_move("run") && !latest.empty() && holds_the_move("home/saves/" + latest);
  };
  for (int patience = 600; patience > 0 && !both_are_saved(); --patience)
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  EXPECT_TRUE(both_are_saved());
}

TEST_F(SavedRuns, ScoresNameTheirEditionAndWhetherTheyAreRanked) {
  const auto add_score = [&](int id, const std::string& keys) {
    dir.write(fmt::format("home/history/{}.json", id),
              fmt::format(R"({{"id":"{}","class":"rogue","rules":"stamina","state":"dead",)"
                          R"("score":{},{}}})",
                          id, 100 - id, keys));
  };
  add_score(1, R"("mods":["riches"],"edition":2)");
  // As release 0.1.0 wrote two tries at one daily run.
  add_score(2, R"("daily":true,"seed":"20260314","started":"2026-03-14 10:00")");
  add_score(3, R"("daily":true,"seed":"20260314","started":"2026-03-14 09:00")");
  const std::string json = game({"scores", "--json"}).out;
  std::vector<std::string> seen;
  for (const std::string_view line : split(trimmed(json), '\n')) {
    const Node score = parse_json(line).value();
    seen.push_back(to_json(*score.find("edition")) + " " + to_json(*score.find("ranked")));
  }
  EXPECT_THAT(seen, testing::ElementsAre("2 false", "1 false", "1 true"));
  EXPECT_THAT(game({"scores"}).out, testing::ContainsRegex("1\\. +97 .*\n +- +99 .*with a mod"));
}

}  // namespace
}  // namespace emberdeep
