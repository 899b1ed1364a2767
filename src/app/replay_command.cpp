#include <fmt/core.h>

#include <iostream>

#include "app/commands.hpp"
#include "app/front_ends.hpp"
#include "app/mods.hpp"
#include "app/settings_file.hpp"
#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "store/files.hpp"
#include "store/recording/playback.hpp"
#include "ui/screens/runs.hpp"
#include "ui/ui.hpp"

namespace emberdeep::app {
namespace {

Failure watch(const ReplayOptions& options, Recording recording, const Content& content) {
  Replay replay = replay_of(std::move(recording));
  const Result<ReplayFrame> first = replay.still(0);
  if (!first) return about_file(options.file, first.error().message);

  const terminal::Signals signals;
  ui::Ui viewer(SettingsFile().applied_to({.catalogue = *first->catalogue}));
  const auto opened = open_front_end(options.front_end, options.mods, content, viewer, signals);
  if (!opened) return opened.error();
  ui::FrontEnd& front_end = **opened;
  std::optional<ui::Request> request = viewer.update(ui::Resize{front_end.size()});
  viewer.open(ui::replay_screen(viewer.state(), std::move(replay), ui::Showing::Alone));
  while (!request || !std::holds_alternative<ui::request::Quit>(*request)) {
    front_end.present(viewer.draw());
    request = viewer.update(front_end.wait(viewer.patience()));
  }
  return std::nullopt;
}

}  // namespace

Failure replay(const ReplayOptions& options) {
  Result<Recording> recording = read_recording(options.file);
  if (!recording) return recording.error();
  const Result<Rulebook> rulebook = load_rulebook(options.mods);
  if (!rulebook) return rulebook.error();
  if (!options.verify) return watch(options, std::move(*recording), *rulebook->content);

  if (Failure failure = verify(*recording, *rulebook))
    return about_file(options.file, failure->message);
  const Recording::Frame& last = recording->frames.back();
  std::cout << fmt::format(
      "Verified: {} played out the same, to turn {} (hash {}).\n",
      counted(count_of(recording->frames) - count_of(recording->chapters), "move"), last.stamp.turn,
      to_hex(last.hash));
  return std::nullopt;
}

}  // namespace emberdeep::app
