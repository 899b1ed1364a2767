#include <sstream>

#include "agent/agent.hpp"
#include "assets/embedded.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cells/layout.hpp"
#include "codec/json.hpp"
#include "fuzz/readers.hpp"
#include "play/preferences/settings_file.hpp"
#include "play/preferences/window_file.hpp"
#include "reader/reader.hpp"
#include "terminal/key_decoder.hpp"

namespace emberdeep::fuzz {
namespace {

// One line can begin hundreds of turns, so each input gets only so many.
constexpr int kMostUpdates = 60;

void read_requests(std::string_view bytes) {
  const Host host = empty_host();
  host.storage->replace("floor.toml", small_scenario());
  agent::Agent game = *agent::Agent::open(host, modded(), {.scenario = "floor.toml"}, {});
  std::istringstream input{std::string(bytes)};
  for (int left = kMostUpdates; left > 0; --left) {
    const std::optional<Result<std::string>> line = agent::read_request_line(input);
    if (!line) return;
    const Result<std::string> reply = *line ? game.answer(**line) : game.refuse(line->error());
    require(reply && parse_json(*reply), "every request is answered in JSON");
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
{"do":"new","seed":"8"})",
          R"({"do":"compact","on":true}
{"do":"forecast","request":{"do":"heave","target":[2,1]}}
{"do":"flame","to":"low"}
{"do":"set_down"}
{"do":"interact","target":[2,2]}
{"do":"legal"}
{"do":"travel","target":[2,1]}
{"do":"bot"})"};
}

// A zero byte stands for a pause, in which the decoder gives up waiting for the rest of a key.
void read_keys(std::string_view bytes) {
  static const terminal::ListedKeys listed =
      terminal::listed_keys(*terminal::Terminfo::load("xterm-256color"));
  terminal::KeyDecoder decoder(listed);
  terminal::KeyDecoder::Time now;
  // The random tests of tests/rough play on with such events. Here they only meet one screen.
  static const cells::Frame frame = cells::GridLayout().lay_out(
      session_on(empty_host(), play::opening::NewRun{})->user_interface().model(),
      cells::kSmallestScreen);
  const auto obey = [](const cells::DeviceEvent& event) { input_for(frame, event); };
  for (const std::string_view burst : split(bytes, '\0')) {
    decoder.feed(burst, now);
    while (const auto event = decoder.next()) obey(*event);
    if (!decoder.deadline()) continue;
    now = *decoder.deadline();
    if (const auto event = decoder.time_out()) obey(*event);
  }
}

std::vector<std::string> sample_keys() {
  using namespace std::string_literals;
  return {"\x1b[C\x1bOB\x1b[1;5A\x1b[6~i\x1b\0x\x1b[<0;12;9M\x1b[<0;12;9m\r"s,
          "/\x1b[200~d\xc3\xb6or\r\n\x1b[201~\x1b\x1b[D\x1b[\0D\x1b[M !!\x1b]0;title\a"s,
          "\x1b[97;5u\x1b[27;2;13~\x1bOw\033b\xe2\x82\x1bP1$r\x1b\\\x1b[<64;40;12M?"s};
}

void read_commands(std::string_view bytes) {
  const auto session = session_on(empty_host(), play::opening::NewRun{});
  reader::Reader reader(session->user_interface(), reader::Reader::Typist::Person,
                        [](std::string_view line) {
                          require(printable(line) == line, "nothing said is a terminal escape");
                        });
  int updates = 0;
  for (const std::string_view line : split(bytes, '\n')) {
    reader.hear(normalise_text(line));
    while (const std::optional<ui::Input> input = reader.next()) {
      session->update(*input);
      if (session->is_over() || ++updates > kMostUpdates) return;
    }
  }
}

std::vector<std::string> sample_commands() {
  return {"look\ne 2\nthrow healing goblin\nfight\n\nexamine goblin\nagain\n",
          "pack\n1\nback\nuse healing\nflame low\ngo door\nrun east\nheave goblin\n",
          "find stairs\nexamine north 2 east 1\nability shove goblin\nyes\nhelp breath\n",
          "enemies\nitems\nexits\naround\nstatus\ncharacter\nmessages 3\nmenu\nsettings\n"};
}

// The text is tried as each file that a player edits. A change made in the game must then keep.
void read_preferences(std::string_view bytes) {
  const Host host = empty_host();
  for (const char* name : {"settings.toml", "window.toml", "hints.txt", "themes/own.toml"})
    host.storage->replace(Path("home") / name, bytes);
  play::WindowFile window(host);
  window.save({});
  play::SettingsFile file(host);
  ui::Settings changed = file.settings();
  changed.theme = "own";
  changed.arrow_chords = !changed.arrow_chords;
  changed.explore.pickup.spares = !changed.explore.pickup.spares;
  if (file.save(changed)) return;
  require(write_settings(play::SettingsFile(host).settings()) == write_settings(changed),
          "saved settings read back the same");
}

std::vector<std::string> sample_preferences() {
  const Host host = empty_host();
  ui::Settings settings{.theme = "light", .text_size = 120, .quick_slots = {"healing"}};
  settings.explore.pickup.spares = true;
  play::SettingsFile(host).save(settings);
  return {*host.storage->read("home/settings.toml", 1 << 20),
          "# Mine\r\ntheme = 'light'\r\n[keys]\r\nwait = ['5', 'ctrl+w']\r\nexplore = 'tab'\r\n",
          "width = 1280\nheight = 800\nzoom = 3\nexplore = { spares = true }\n",
          embedded_folder("themes").front().bytes};
}

}  // namespace

std::vector<Reader> input_readers() {
  return {{"request", read_requests, sample_requests},
          {"keys", read_keys, sample_keys},
          {"commands", read_commands, sample_commands},
          {"settings", read_preferences, sample_preferences}};
}

}  // namespace emberdeep::fuzz
