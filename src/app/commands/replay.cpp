#include <fmt/format.h>

#include <iostream>

#include "app/commands/commands.hpp"
#include "app/front_ends.hpp"
#include "app/given_mods.hpp"
#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "host/file_errors.hpp"
#include "store/recording/playback.hpp"

namespace emberdeep::app {
namespace {

Failure watch(const Host& host, const ReplayOptions& options, Recording recording,
              const GivenMods& mods) {
  // A recording can be watched without its mods. They only lend it their art.
  const ModdedContent modded =
      mods.content_for(recording.chapters.back().heading).value_or(mods.modded);
  Replay replay = replay_of(std::move(recording));
  const Result<ReplayFrame> first = replay.frame(0);
  if (!first) return about_file(options.file, first.error().message);

  play::Session session(host, modded, {.opening = std::move(replay), .library = mods.library});
  return run_front_end(host, options.front_end, session);
}

}  // namespace

Failure replay(const Host& host, const ReplayOptions& options) {
  Result<Recording> recording = read_recording(*host.storage, options.file);
  if (!recording) return recording.error();
  const Result<GivenMods> mods = GivenMods::load(host, options.mods);
  if (!mods) return mods.error();
  if (!options.verify) return watch(host, options, std::move(*recording), *mods);

  const Result<ModdedContent> modded = mods->content_for(recording->chapters.back().heading);
  if (Failure failure = modded ? verify(*recording, *modded) : modded.error())
    return about_file(options.file, failure->message);
  const Recording::FrameLine& last = recording->frames.back();
  std::cout << fmt::format(
      "Verified: {} played out the same, to turn {} (hash {}).\n",
      counted(count_of(recording->frames) - count_of(recording->chapters), "move"), last.stamp.turn,
      to_hex(last.hash));
  return std::nullopt;
}

}  // namespace emberdeep::app
