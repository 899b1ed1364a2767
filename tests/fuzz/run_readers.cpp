#include "base/algorithms.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "cells/layout.hpp"
#include "codec/json.hpp"
#include "fuzz/readers.hpp"
#include "platform/desktop/file_storage.hpp"
#include "store/data_folder.hpp"
#include "store/recording/gzip.hpp"
#include "store/recording/playback.hpp"
#include "store/save/journal.hpp"
#include "support/bot.hpp"

namespace emberdeep::fuzz {
namespace {

// A mutated save never matches its checksum, so the inside is also read without the envelope.
void read_save(std::string_view bytes) {
  Result<SaveDocument> document = parse_save_file(bytes);
  const Result<Node> node = document ? Result<Node>(document->save) : parse_json(bytes);
  if (const Result<Save> save = node ? save_from_node(*node, modded()) : node.error()) {
    play_a_little(save->world);
  }
}

std::vector<std::string> sample_saves() {
  const Node small = save_to_node(small_run());
  return {to_json(small), to_save_file(small, Encoding::Cbor),
          to_json(read_save_file(platform::FileStorage(),
                                 EMBERDEEP_SOURCE "/tests/store/kept/1-rogue.json")
                      ->save)};
}

// Each line is also tried with the checksum that it needs.
void read_journal(std::string_view bytes) {
  std::string signed_lines;
  for (const std::string_view line : split(bytes, '\n'))
    signed_lines.append(to_hex(hash_text(line))).append(" ").append(line).append("\n");
  for (const std::string_view journal : {bytes, std::string_view(signed_lines)}) {
    Save save = small_run();
    replay_journal(save, journal, [](auto&&...) {});
  }
}

std::vector<std::string> sample_journals() {
  Save save = small_run();
  std::string whole;
  std::string bare;
  for (const Command& command :
       std::vector<Command>{command::Move{Direction::E}, command::Guard{},
                            command::SetFlame{Flame::Low}, command::Drop{{0}}, command::Wait{}}) {
    require(make_move(save, {command}).has_value(), "the sample's moves can be made");
    const std::string line = journal_line(save, {command});
    whole += line;
    bare += line.substr(line.find(' ') + 1);
  }
  return {whole, bare};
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

// The scores and the codex are drawn from it.
void read_history(std::string_view bytes) {
  const Host host = empty_host();
  host.storage->replace("home/history/1.json", bytes);
  host.storage->replace("home/played.txt", bytes);
  press(*session_on(host, play::opening::Title{}),
        "\th\x1b\x1b"
        "Cjl");
}

std::vector<std::string> sample_history() {
  const Host host = empty_host();
  Save save = small_run();
  save.world.state = RunState::Dead;
  DataFolder(*host.storage, "home").add_to_history(summary_of(save), "");
  return {to_json(*parse_json(*host.storage->read("home/history/1.json", limits::kMiB)))};
}

}  // namespace

std::vector<Reader> run_readers() {
  return {{"save", read_save, sample_saves},
          {"journal", read_journal, sample_journals},
          {"recording", read_a_recording, sample_recordings},
          {"history", read_history, sample_history}};
}

}  // namespace emberdeep::fuzz
