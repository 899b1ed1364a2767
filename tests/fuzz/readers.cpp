#include "fuzz/readers.hpp"

#include <sstream>

#include "agent/request.hpp"
#include "assets/embedded.hpp"
#include "base/algorithms.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "cells/layout.hpp"
#include "codec/json.hpp"
#include "content/load.hpp"
#include "host/memory_storage.hpp"
#include "mods/mod_library.hpp"
#include "pilot/bot.hpp"
#include "platform/desktop/file_storage.hpp"
#include "run/active_run.hpp"
#include "store/recording/gzip.hpp"
#include "store/recording/playback.hpp"
#include "support/bot.hpp"
#include "ui/ui.hpp"

namespace emberdeep::fuzz {
namespace {

constexpr std::string_view kScenario = R"(map = """
#########
#@.+.g.>#
#.~,.^..#
#########
"""
[hero]
hp = 50
gear = [{ kind = "healing" }]

[[monster]]
mark = "g"
kind = "goblin"
state = "hunting"

[[trap]]
mark = "^"
kind = "gas_trap"
)";

const ModdedContent& modded() {
  static const ModdedContent built_in = *content_with({});
  return built_in;
}

const Catalogue& catalogue() {
  static const Catalogue built_in = catalogue_of(*modded().content);
  return built_in;
}

Save small_run() {
  static const Scenario scenario = *read_scenario({"", std::string(kScenario)}, *modded().content);
  return new_save({.id = 1}, new_world(modded().content, {.scenario = scenario}));
}

void play_a_little(World world, const Catalogue& manual = catalogue()) {
  for (int move = 0; move < 8; ++move) {
    if (!step(world, bot_move(world, manual))) return;
  }
}

// A mutated save never matches its checksum, so the inside is also read without the envelope.
void read_save(std::string_view bytes) {
  Result<SaveDocument> document = parse_save_file(bytes);
  const Result<Node> node = document ? Result<Node>(document->save) : parse_json(bytes);
  if (const Result<Save> save = node ? save_from_node(*node, modded()) : node.error()) {
    play_a_little(save->world);
  }
  Save journalled = small_run();
  replay_journal(journalled, bytes, [](auto&&...) {});
}

std::vector<std::string> sample_saves() {
  const Node small = save_to_node(small_run());
  Save moved = small_run();
  (void)make_move(moved, {command::Wait{}});
  return {to_json(small), to_save_file(small, Encoding::Cbor),
          journal_line(moved, {command::Wait{}}),
          to_json(read_save_file(platform::FileStorage(),
                                 EMBERDEEP_SOURCE "/tests/store/kept/1-rogue.json")
                      ->save)};
}

// Likewise a recording is read unpacked, and given the closing line that it needs.
void read_a_recording(std::string_view bytes) {
  (void)gunzip(bytes, limits::kMiB);
  Hasher lines;
  for (const std::string_view line : split(bytes, '\n')) lines.add(line);
  Result<Recording> recording = parse_recording(std::string(bytes) + "\n" + closing_line(lines));
  if (!recording) return;
  verify(*recording, modded());
  ui::Ui viewer({.catalogue = *recording->chapters.front().catalogue});
  viewer.watch(replay_of(std::move(*recording)), ui::Showing::Alone);
  cells::GridLayout layout;
  for (const ui::Key key :
       {ui::Key{ui::KeyName::End}, ui::typed('i'), ui::kEscape, ui::typed('@')}) {
    viewer.update(key);
    layout.lay_out(viewer.model(), cells::kSmallestScreen);
  }
}

// Nearly all of a short recording is its catalogue's prose, which would soak up the mutations.
void drop_prose(Node& node) {
  if (auto* members = node.as<Node::Members>()) {
    node.erase("about");
    for (Node::Member& member : *members) drop_prose(member.value);
  }
}

std::vector<std::string> sample_recordings() {
  Save save = small_run();
  Recorder recorder;
  recorder.begin_chapter(save);
  for (int made = 0; made < 6; ++made) {
    const PlayerMove move{bot_move(save.world, catalogue())};
    if (make_move(save, move)) recorder.add(save, move, std::array{Message{"Something happens."}});
  }
  const std::string text = *gunzip(recorder.bytes(), limits::kRecordingBytes);
  std::vector<std::string> lines;
  for (const std::string_view line : split(trimmed(text), '\n')) {
    Node node = *parse_json(line);
    drop_prose(node);
    if (!node.find("checksum")) lines.push_back(to_json(node));
  }
  return {joined(lines, "\n"), gzip("{}")};
}

void read_content(std::string_view bytes) {
  Result<Content> content =
      load_content({embedded_folder("content"), {{"mod", std::string(bytes)}}});
  if (!content) return;
  const Catalogue manual = catalogue_of(*content);
  play_a_little(new_world(std::make_shared<const Content>(std::move(*content)), {}), manual);
}

std::vector<std::string> sample_content() {
  std::vector<std::string> samples;
  for (SourceFile& file : embedded_folder("content")) samples.push_back(std::move(file.bytes));
  return samples;
}

void read_a_scenario(std::string_view bytes) {
  const Result<Scenario> scenario = read_scenario({"", std::string(bytes)}, *modded().content);
  if (scenario) play_a_little(new_world(modded().content, {.scenario = *scenario}));
}

std::vector<std::string> sample_scenarios() {
  return {std::string(kScenario)};
}

void read_requests(std::string_view bytes) {
  World world = small_run().world;
  std::istringstream input{std::string(bytes)};
  while (const std::optional<Result<std::string>> line = agent::read_request_line(input)) {
    const auto request =
        *line ? agent::parse_request(**line, world.content->lexicon) : line->error();
    if (const auto* command = request ? std::get_if<Command>(&*request) : nullptr) {
      if (step(world, *command)) view_of(world);
    }
  }
}

std::vector<std::string> sample_requests() {
  return {R"({"do":"move","dir":"e"}
{"do":"close","dir":"e"}
{"do":"throw","item":0,"target":[2,2]}
{"do":"use","item":0}
{"do":"attack","target":[5,1]}
{"do":"ability","ability":"shove","target":[2,1]}
{"do":"choose","option":0}
{"do":"new","seed":"8"})"};
}

}  // namespace

const std::vector<Reader>& readers() {
  static const std::vector<Reader> all{{"save", read_save, sample_saves},
                                       {"recording", read_a_recording, sample_recordings},
                                       {"content", read_content, sample_content},
                                       {"scenario", read_a_scenario, sample_scenarios},
                                       {"request", read_requests, sample_requests}};
  return all;
}

}  // namespace emberdeep::fuzz
