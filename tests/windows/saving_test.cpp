#include <random>
#include <thread>

#include "support/steady.hpp"
#include "support/tmux.hpp"
#include "windows/wine.hpp"

namespace emberdeep {
namespace {

using Saving = Wine;

TEST_F(Saving, ARunGoesFromLinuxToWindowsAndBack) {
  std::string folder = "Zoë 火 🕯 100% & #1";
  for (int depth = 0; depth < 4; ++depth) folder += "/" + std::string(80, 'a');
  dir.write("hardy/class.toml", kHardyFighter);
  const Words kept{"agent",
                   "--mod",
                   "hardy",
                   "--seed",
                   "5",
                   "--save",
                   folder + "/бег.json",
                   "--record",
                   folder + "/бег.rec"};
  const std::string on_linux = output_of(native(kept), bot_moves(300));
  const std::string on_windows = output_of(windows(kept), bot_moves(300));
  const std::string back = output_of(native(kept), bot_moves(300));

  EXPECT_EQ(hash_in(on_windows.substr(0, on_windows.find('\n'))), hash_in(last_line(on_linux)));
  EXPECT_EQ(hash_in(last_line(back)),
            hash_in(last_line(
                output_of(native({"agent", "--mod", "hardy", "--seed", "5"}), bot_moves(900)))));
  const Words verify{"replay", "--mod", "hardy", "--verify", folder + "/бег.rec"};
  EXPECT_THAT(output_of(native(verify)), HasSubstr("Verified: 900 moves"));
  EXPECT_THAT(output_of(windows(verify)), HasSubstr("Verified: 900 moves"));
}

TEST_F(Saving, ARunIsLockedUnderAnySpellingOfItsName) {
  Child first(windows({"agent", "--save", "run.json"}));
  ASSERT_TRUE(first.read_line());
  const Finished second = run_program(windows({"agent", "--save", ".\\RUN.JSON"}));
  EXPECT_EQ(second.status, 1);
  EXPECT_THAT(second.err, HasSubstr("it is locked"));
  EXPECT_EQ(first.finish().status, 0);
  EXPECT_FALSE(std::filesystem::exists(dir / "run.json.lock"));
}

TEST_F(Saving, APauseWritesASnapshot) {
  for (const Words& arguments :
       {Words{"agent", "--save", "windows home/saves/1.json"}, Words{"--reader", "--continue"}}) {
    Child game(windows(arguments));
    ASSERT_TRUE(game.read_line());
    const bool is_agent = arguments.front() == "agent";
    game.send_line(is_agent ? R"({"do":"wait"})" : "wait");
    EXPECT_TRUE(eventually([&] {
      const Result<Node> save = parse_json(dir.read("windows home/saves/1.json"));
      return save && *save->find("run")->find("turns") == Node(std::int64_t{is_agent ? 1 : 2});
    }));
    EXPECT_EQ(game.finish().status, 0);
  }
}

// Each life is sent more moves than it will be given time for. Some of them write the whole save,
// so a kill may also land in the middle of that.
TEST_F(Saving, FiftyKillsLoseNoTurn) {
  dir.write("hardy/class.toml", kHardyFighter);
  const Words arguments{"agent",  "--mod",    "hardy",    "--seed", "1",
                        "--save", "run.json", "--record", "run.rec"};
  const std::string burst = repeated(bot_moves(5) + R"({"do":"save"})", 8);
  std::map<std::string, int> moves_by_hash;
  Child unbroken(native({"agent", "--mod", "hardy", "--seed", "1"}));
  for (int moves = 0; moves <= 50 * 40; ++moves) {
    moves_by_hash.emplace(hash_in(unbroken.read_line().value()), moves);
    unbroken.send(bot_moves(1));
  }

  std::mt19937 dice(1);
  int shown = 0;
  int cut_short = 0;
  for (int kill = 0; kill < 50; ++kill) {
    Child game(windows(arguments));
    const std::optional<std::string> opening = game.read_line();
    ASSERT_TRUE(opening) << "after " << kill << " kills: " << game.finish().err;
    const int resumed = moves_by_hash.at(hash_in(*opening));
    ASSERT_GE(resumed, shown) << "after " << kill << " kills";
    shown = resumed;
    game.send(burst);
    for (auto lines = dice() % 40; lines > 0; --lines)
      shown = moves_by_hash.at(hash_in(game.read_line().value()));
    std::this_thread::sleep_for(std::chrono::microseconds(dice() % 10'000));
    game.kill();
    while (const std::optional<std::string> line = game.read_line())
      shown = moves_by_hash.at(hash_in(*line));
    cut_short += shown < resumed + 40 ? 1 : 0;
  }
  EXPECT_GE(moves_by_hash.at(hash_in(output_of(native(arguments)))), shown);
  EXPECT_GT(shown, 500);
  EXPECT_GT(cut_short, 25);
  EXPECT_THAT(output_of(native({"replay", "--mod", "hardy", "--verify", "run.rec"})),
              HasSubstr("Verified"));
}

}  // namespace
}  // namespace emberdeep
