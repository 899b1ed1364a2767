#include <fmt/core.h>

#include <iostream>

#include "app/commands.hpp"
#include "app/mods.hpp"
#include "store/files.hpp"
#include "store/recording/playback.hpp"
#include "terminal/terminal.hpp"
#include "ui/screens/runs.hpp"
#include "ui/ui.hpp"

namespace emberdeep::app {

Failure watch_recording(const std::string& path) {
  Result<Recording> recording = read_recording(path);
  if (!recording) return recording.error();
  Film film = film_of(std::move(*recording));
  const Result<Still> first = film.still(0);
  if (!first) return about_file(path, first.error().message);

  const terminal::Signals signals;
  const auto opened = terminal::open_terminal(signals);
  if (!opened) return opened.error();
  ui::FrontEnd& front_end = **opened;
  ui::Ui viewer({.catalogue = *first->catalogue, .screen = front_end.size()});
  viewer.open(ui::replay_screen(viewer.state(), std::move(film), ui::Showing::Alone));
  // All that it ever asks for is to quit.
  do {
    front_end.present(viewer.draw());
  } while (!viewer.update(front_end.wait(viewer.patience())));
  return std::nullopt;
}

Failure verify_recording(const std::string& path, const std::vector<std::string>& mods) {
  const Result<Recording> recording = read_recording(path);
  if (!recording) return recording.error();
  const Result<Rulebook> rulebook = load_rulebook(mods);
  if (!rulebook) return rulebook.error();
  if (Failure failure = verify(*recording, *rulebook)) return about_file(path, failure->message);
  const Recording::Frame& last = recording->frames.back();
  std::cout << fmt::format("Verified: all {} moves play out the same, to turn {} (hash {}).\n",
                           recording->frames.size() - recording->chapters.size(), last.stamp.turn,
                           to_hex(last.hash));
  return std::nullopt;
}

}  // namespace emberdeep::app
