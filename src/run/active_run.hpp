#pragma once

#include <chrono>
#include <string>
#include <utility>
#include <vector>

#include "narration/narration.hpp"
#include "store/autosaver.hpp"

namespace emberdeep {

// This long without a move counts as a pause in play.
inline constexpr std::chrono::milliseconds kPauseInPlay{2000};

// What came of a command, as data and in words.
struct MoveReport {
  Events events;
  std::vector<Message> messages;
};

// A run being played, with its save, journal and recording. Every client plays through this:
//
//   Command -> step -> Events -> narrate -> messages --+--> the save's log
//                                                      +--> the recording
//                                                      +--> the caller, to show or to print
//
// Dropping one without `close` loses no move, but counts as a crash.
class ActiveRun {
 public:
  // These fail if the files are locked or unreadable. A failure to write is a `save_error` instead.
  // `storage` must outlive the run.
  static Result<ActiveRun> resume(Storage& storage, const ModdedContent& modded,
                                  const RunFiles& files);
  // Resumes the run in the save file if there is one, and otherwise starts `fresh`.
  static Result<ActiveRun> open(Storage& storage, const ModdedContent& modded,
                                const RunFiles& files, std::optional<Save> fresh);

  // Puts another run in the same files. One that is under way is kept beside them.
  Failure replace(Save fresh);

  const Save& save() const { return save_; }
  const World& world() const { return save_.world; }
  const Catalogue& catalogue() const;
  const RunFiles& files() const { return autosaver_.files(); }
  bool was_resumed() const { return resumed_; }
  // No move can follow, not even a return to a checkpoint.
  bool is_over_for_good() const;

  // Writes the run for the first time. A new run in files that the game named waits for this call
  // or for its first move, so that its first screen need not wait for the disk.
  void start_saving();

  // A refusal changes nothing, and is not recorded.
  Result<MoveReport> play(const Command& command, PackLetters letters = PackLetters::Shown);
  Failure return_to_checkpoint();
  // Writes everything out, so that the save and the recording hold every move.
  Failure write_all();
  // The same, and in explorer mode it sets the checkpoint first.
  Failure save_now();

  // A journal may be no use after an upgrade, so a pause is the time to write a snapshot. Whoever
  // waits for the player calls `note_pause` once `kPauseInPlay` has passed, if one is awaited.
  bool awaits_pause() const { return saving_ && autosaver_.has_moves_since_snapshot(save_); }
  void note_pause();

  // Why the files are not up to date. Each move tries again.
  const Failure& save_error() const { return save_error_; }
  // What the player should hear of how the run was recovered, or of trouble with its recording.
  std::vector<std::string> take_notices();

  Result<Recording> recording() const { return autosaver_.recording(); }
  Failure close() { return autosaver_.close(save_); }
  void erase_save() { autosaver_.erase_save(); }

 private:
  ActiveRun(Autosaver autosaver, ModdedContent modded);
  Failure load(const ModdedContent& modded);
  Result<MoveReport> make(const PlayerMove& move, PackLetters letters);
  Failure use_checkpoint(CheckpointUse use);
  std::vector<Message> add_to_log(Save& save, const PlayerMove& move, const Events& events,
                                  PackLetters letters) const;

  Autosaver autosaver_;
  ModdedContent modded_;
  // It is made when first needed, to keep the launch quick.
  mutable std::optional<Catalogue> catalogue_;
  std::vector<std::string> notices_;
  Save save_;
  Failure save_error_;
  bool resumed_ = false;
  bool saving_ = false;
};

}  // namespace emberdeep
