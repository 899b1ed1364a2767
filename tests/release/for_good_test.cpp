// What every later version owes to the files and programs of release 0.1.0, however play changes.

#include <fmt/format.h>

#include <map>
#include <set>

#include "game/state/state_hash.hpp"
#include "mods/mod_library.hpp"
#include "platform/desktop/file_storage.hpp"
#include "release/fixtures.hpp"
#include "store/save/save_slot.hpp"
#include "support/tmux.hpp"

namespace emberdeep {
namespace {

using testing::HasSubstr;

class ForGood : public ReleaseFiles {
 protected:
  // The bot's moves are accepted, time passes, and the run opens again where it was left.
  void expect_plays_on(const std::string& save) const {
    constexpr int kMoves = 20;
    const std::vector<Node> replies = play_on(save, kMoves);
    ASSERT_EQ(count_of(replies), kMoves + 1);
    for (int i = 0; i < kMoves && member(replies[i], "state") == Node("playing"); ++i)
      EXPECT_EQ(member(replies[i + 1], "ok"), Node(true)) << to_json(replies[i + 1]);
    EXPECT_GT(*member(replies.back(), "turn").as<std::int64_t>(),
              *member(replies.front(), "turn").as<std::int64_t>());
    if (member(replies.back(), "state") == Node("playing")) {
      EXPECT_EQ(member(play_on(save, 0).at(0), "hash"), member(replies.back(), "hash"));
    }
  }

  // The release kept no order of play but the times of its files, and a copy has new ones.
  void mark_as_latest(const std::string& save) {
    std::filesystem::remove(std::filesystem::path(copy / save).parent_path().parent_path() /
                            "played.txt");
    std::filesystem::last_write_time(copy / save, played_ += std::chrono::hours(1));
  }

  // The mage stands beside a hunting adder.
  void continue_the_mage(const Tmux& tmux, const std::string& home) {
    mark_as_latest(home + "/saves/9023445493244487510.json");
    tmux.launch("--terminal --continue", "EMBERDEEP_HOME=" + copy / home);
    ASSERT_TRUE(tmux.shows("turn 39"));
  }

 private:
  std::filesystem::file_time_type played_ = std::filesystem::file_time_type::clock::now();
};

TEST_F(ForGood, EachSaveChecksOpensWholeAndPlaysOn) {
  for (const std::string& name : kReleaseSaves) {
    SCOPED_TRACE(name);
    const std::string save = "saves/" + name;
    EXPECT_THAT(game({"save", "check", save}).out, HasSubstr("A good save"));
    const Node hash = member(expected(name), "hash");
    // The hash is taken before play, which begins by giving looks to scrolls that are newer.
    const platform::FileStorage storage;
    Mods mods;
    if (name == "modded.json") mods.push_back(read_mod(storage, copy / "mod").value());
    const ModdedContent modded = content_with(mods).value();
    EXPECT_TRUE(has_hash(load_save(storage, copy / save, modded).value().save.world,
                         std::stoull(*hash.as<std::string>(), nullptr, 16)));
    expect_plays_on(save);
  }
}

TEST_F(ForGood, TheKilledRunIsRecoveredAndPlaysOn) {
  EXPECT_THAT(game({"save", "check", "killed/run.json"}).out, HasSubstr("did not close properly"));
  expect_plays_on("killed/run.json");
}

TEST_F(ForGood, EachRecordingCanBeWatchedToItsEnd) {
  constexpr int kLastTurn = 750;  // Past the end of the longest.
  for (const auto& [path, moves, last_health] : kReleaseRecordings) {
    // One move on, then to every fiftieth turn. A frame is built from all since the floor began.
    std::string orders = "1\n";
    for (int turn = 50; turn <= kLastTurn; turn += 50) orders += fmt::format("4\n{}\n", turn);
    std::vector<std::string> frames = lines_of(game({"replay", "--reader", path}, orders).out);
    std::erase_if(frames, [](const std::string& line) { return !line.starts_with("Move "); });
    ASSERT_EQ(count_of(frames), 2 + (kLastTurn / 50)) << path;
    EXPECT_THAT(frames.back(), testing::AllOf(HasSubstr(fmt::format("Move {0} of {0},", moves)),
                                              HasSubstr(fmt::format("health {}.", last_health))));
  }
}

TEST_F(ForGood, EachRecordingIsVerifiedOrBlamesTheRulesAndNotTheFile) {
  for (const ReleaseRecording& recording : kReleaseRecordings) {
    std::vector<std::string> command{EMBERDEEP_BINARY, "replay", "--verify", copy / recording.path};
    if (recording.path.find("modded") != std::string::npos)
      command.insert(command.end(), {"--mod", copy / "mod"});
    const Finished verdict = run_program(command, "", {{"EMBERDEEP_HOME", copy / "home"}});
    EXPECT_THAT(verdict.out + verdict.err,
                testing::AnyOf(HasSubstr("Verified: " + counted(recording.moves, "move")),
                               HasSubstr("The rules are no longer the same")))
        << recording.path;
  }
}

TEST_F(ForGood, TheHistoryGivesTheSameScores) {
  const std::vector<Node> pinned = json_lines(copy.read("scores.jsonl"));
  ASSERT_EQ(pinned.size(), 2U);
  expect_contains(Node(json_lines(game({"scores", "--json"}).out)), Node(pinned), "scores");
}

TEST_F(ForGood, BothRunsAtHomeContinue) {
  const std::map<std::string, std::string> turns{{"10184687876274094685", "turn 72."},
                                                 {"9023445493244487510", "turn 39."}};
  for (const auto& [id, turn] : turns) {
    const std::string save = "home/saves/" + id + ".json";
    mark_as_latest(save);
    EXPECT_THAT(game({"--reader", "--continue"}, "status\n").out, HasSubstr(turn));
    expect_plays_on(save);
  }
}

TEST_F(ForGood, TheSettingsAreReadAsTheyWere) {
  EXPECT_THAT(lines_of(game({"settings"}).out),
              testing::IsSupersetOf(lines_of(copy.read("settings_printed.toml"))));
}

TEST_F(ForGood, ThePlayersKeysAndThemeAreInForce) {
  const Tmux tmux;
  ASSERT_NO_FATAL_FAILURE(continue_the_mage(tmux, "home"));
  EXPECT_THAT(tmux.screen_with_colours(), HasSubstr("38;5;80m")) << "the accent, #5fd7d7";
  tmux.press({"?"});
  EXPECT_TRUE(tmux.shows("Ctrl-r"));
}

TEST_F(ForGood, HintsThatWereGivenAreNotGivenAgain) {
  const std::string given = copy.read("home/hints.txt");
  std::filesystem::copy(copy / "home", copy / "fresh", std::filesystem::copy_options::recursive);
  // A hint that the release did not have would rightly be given in both homes.
  const std::string newer = "heave\nspent_foe\n";
  copy.write("fresh/hints.txt", newer);
  copy.write("home/hints.txt", given + newer);
  const auto after_one_turn = [&](const std::string& home) {
    const Tmux tmux;
    continue_the_mage(tmux, home);
    tmux.press({"."});
    EXPECT_TRUE(tmux.shows("turn 40"));
    tmux.press({"m"});
    EXPECT_TRUE(tmux.shows("Messages"));
    return tmux.screen();
  };

  const std::string newcomer = after_one_turn("fresh");
  ASSERT_THAT(newcomer, HasSubstr("Hint:"));
  const std::string hint = newcomer.substr(newcomer.find("Hint:"), 30);
  EXPECT_THAT(after_one_turn("home"), testing::Not(HasSubstr(hint)));
  EXPECT_THAT(copy.read("home/hints.txt"), testing::StartsWith(given));
}

TEST_F(ForGood, TheModLoadsAndItsClassCanBePlayed) {
  EXPECT_THAT(game({"content", "check", "mod"}).out, HasSubstr("no mistakes"));
  const Node first = json_lines(game({"agent", "--mod", "mod", "--class", "beekeeper"}).out).at(0);
  EXPECT_EQ(member(member(first, "hero"), "class"), Node("beekeeper"));
}

TEST_F(ForGood, TheScenarioIsLaidOutAsDrawn) {
  const Node pinned = pinned_replies().at(0);
  const Node today = todays_replies().at(0);
  for (const char* key : {"depth", "map"})
    expect_contains(member(today, key), member(pinned, key), key);
  for (const char* key : {"x", "y", "hp", "statuses"})
    expect_contains(member(member(today, "hero"), key), member(member(pinned, "hero"), key), key);
}

// The keys and types of some replies, without their values. A path reads as reply.hero.hp,
// reply.monsters[].kind or reply.events["attack"].damage.
struct ReplyShape {
  struct Place {
    std::string parent;  // Empty for an element of a list.
    int count = 0;
    std::set<std::string_view> types;
  };

  explicit ReplyShape(const std::vector<Node>& replies) {
    for (const Node& reply : replies) add(reply, "reply", "");
  }

  void add(const Node& node, const std::string& path, const std::string& parent) {
    Place& place = places[path];
    place.parent = parent;
    ++place.count;
    if (!node.is_null()) place.types.insert(node.type_name());
    if (const auto* members = node.as<Node::Members>()) {
      for (const auto& [key, value] : *members) add(value, fmt::format("{}.{}", path, key), path);
    } else if (const auto* list = node.as<Node::List>()) {
      for (const Node& element : *list) {
        const Node* type = element.find("type");
        add(element, fmt::format("{}[{}]", path, type ? to_json(*type) : ""), "");
      }
    }
  }

  std::map<std::string, Place> places;
};

TEST_F(ForGood, TheAgentsRepliesKeepTheirKeysAndTypes) {
  ReplyShape pinned(pinned_replies());
  ReplyShape today(todays_replies());
  ASSERT_EQ(today.places["reply"].count, 88);
  ASSERT_GT(pinned.places.size(), 100U);
  for (const auto& [path, was] : pinned.places) {
    const ReplyShape::Place& now = today.places[path];
    if (!was.types.empty() && !now.types.empty()) {
      EXPECT_EQ(now.types, was.types) << path;
    }
    // Which events happen, and which optional keys show, depends on play.
    if (was.parent.empty() || was.count < pinned.places.at(was.parent).count) continue;
    const int tables = today.places[was.parent].count;
    const bool in_a_list = path.find('[') != std::string::npos;
    EXPECT_GE(now.count, in_a_list ? std::min(tables, 1) : tables) << path;
  }
}

}  // namespace
}  // namespace emberdeep
