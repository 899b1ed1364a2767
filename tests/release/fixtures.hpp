#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "codec/json.hpp"
#include "support/process.hpp"
#include "support/temp_dir.hpp"

namespace emberdeep {

inline constexpr std::string_view kReleaseFolder = EMBERDEEP_SOURCE "/tests/release/0.1.0";

inline const std::vector<std::string> kReleaseSaves{
    "act1.json", "act1.cbor", "act2.json", "act2.cbor", "act3.json", "act3.cbor", "modded.json"};

struct ReleaseRecording {
  std::string path;
  int moves = 0;
  int last_health = 0;
};

inline const std::vector<ReleaseRecording> kReleaseRecordings{
    {"recordings/mage.rec", 703, 17},
    {"recordings/modded_explorer.rec", 92, 22},
    {"killed/run.rec", 0, 16},
    {"home/recordings/10184687876274094685.rec", 73, 22},
    {"home/recordings/1747540461388599275.rec", 42, 0},
    {"home/recordings/6076584382632215114.rec", 129, 0},
    {"home/recordings/9023445493244487510.rec", 39, 13}};

inline std::vector<std::string> lines_of(std::string_view text) {
  std::vector<std::string> lines;
  for (const std::string_view line : split(text, '\n')) {
    if (!line.empty()) lines.emplace_back(line);
  }
  return lines;
}

inline std::vector<Node> json_lines(std::string_view text) {
  std::vector<Node> documents;
  for (const std::string& line : lines_of(text)) documents.push_back(parse_json(line).value());
  return documents;
}

// Throws, which fails the test, if the key is missing.
inline const Node& member(const Node& table, std::string_view key) {
  const Node* found = table.find(key);
  if (!found) throw std::runtime_error("no " + std::string(key) + " in " + to_json(table));
  return *found;
}

// Tables may have gained keys, at any depth. All else must be the same.
inline void expect_contains(const Node& today, const Node& pinned, const std::string& path) {
  const auto* pinned_list = pinned.as<Node::List>();
  const auto* list = today.as<Node::List>();
  if (const auto* members = pinned.as<Node::Members>(); members && today.as<Node::Members>()) {
    for (const auto& [key, value] : *members)
      expect_contains(member(today, key), value, joined(std::array{path, key}, "."));
  } else if (pinned_list && list && list->size() == pinned_list->size()) {
    for (std::size_t i = 0; i < list->size(); ++i)
      expect_contains((*list)[i], (*pinned_list)[i], path + "." + std::to_string(i));
  } else if (today != pinned) {
    ADD_FAILURE() << path << " is " << to_json(today) << ", and was " << to_json(pinned);
  }
}

// A copy of the release's files, and the real binary to open them with.
struct ReleaseFiles : testing::Test {
  ReleaseFiles() {
    std::filesystem::copy(kReleaseFolder, copy.path(), std::filesystem::copy_options::recursive);
  }

  // It runs in the copy, so paths are those of the README. It must succeed.
  Finished game(std::vector<std::string> arguments, std::string_view input = "") const {
    const bool modded = std::ranges::any_of(arguments, [](const std::string& word) {
      return word.find("modded") != std::string::npos;
    });
    if (modded) arguments.insert(arguments.end(), {"--mod", "mod"});
    arguments.insert(arguments.begin(), {"env", "-C", copy.path(), EMBERDEEP_BINARY});
    Finished finished = run_program(std::move(arguments), input, {{"EMBERDEEP_HOME", "home"}});
    EXPECT_EQ(finished.status, 0) << finished.err;
    return finished;
  }

  // The observation on opening a save, and the one after each of the bot's moves.
  std::vector<Node> play_on(const std::string& save, int moves) const {
    std::string requests;
    for (int i = 0; i < moves; ++i) requests += "{\"do\":\"bot\"}\n";
    return json_lines(game({"agent", "--save", save}, requests).out);
  }

  Node expected(std::string_view name) const {
    return member(parse_json(copy.read("expected.json")).value(), name);
  }

  std::vector<Node> pinned_replies() const {
    return json_lines(run_program({"gzip", "-dc", copy / "agent/observations.jsonl.gz"}).out);
  }
  std::vector<Node> todays_replies() const {
    return json_lines(
        game({"agent", "--seed", "3", "--class", "fighter", "--scenario", "scenario.toml"},
             copy.read("agent/requests.jsonl"))
            .out);
  }

  TempDir copy;
};

}  // namespace emberdeep
