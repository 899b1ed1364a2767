#pragma once

#include <memory>
#include <optional>
#include <span>
#include <utility>

#include "store/recording/recording_file.hpp"
#include "store/save/save_slot.hpp"

// Keeps a run's files in step with it, without making the player wait for the disk.
//
//   each move                         one line is added to the journal, and nothing is synced
//   a new floor, 250 moves, a pause   a snapshot: a background job writes the save, and adds to
//                                     the recording
//   opening, F5, closing              the same and the backup, and the journal starts afresh
//
// After a failure to save, each move writes everything, until that works again.
namespace emberdeep {

// Where a run is kept. With neither file, it is not.
struct RunFiles {
  std::optional<Path> save;
  std::optional<Path> recording;
  // The game chose these names, not the user. So the backup stays after closing, and trouble with
  // the recording is only a notice.
  bool named_by_game = false;
};

class Autosaver {
 public:
  // Locks the files and reads any recording so far. The save is not touched.
  // `storage` must outlive the result.
  static Result<Autosaver> open(Storage& storage, const RunFiles& files);

  const RunFiles& files() const { return files_->names; }
  bool holds_a_save() const;
  Result<LoadedSave> load(const ModdedContent& modded);
  // For one that could not be replayed to its end. The next write would otherwise empty it.
  void keep_journal(const LoadedSave& loaded);
  // The same copy, for a run whose mods may be others of the same name. From its next write it may
  // name their content, and then no longer open with its own.
  void keep_for_old_mods(const LoadedSave& loaded);
  // Keeps a copy of the save, before another run takes its place.
  Failure set_run_aside(const Save& save);

  // Forgets a recording that is of some other run.
  void record_only(std::uint64_t run);
  // Begins a chapter here if the recording stops short. True if the next move can follow on.
  bool bring_recording_to(const Save& save);
  void record(const Save& save, const PlayerMove& move, std::span<const Message> said);

  // Call after every move. A failure means that it may not be on disk.
  Failure after_move(const Save& save, const PlayerMove& move);
  bool has_moves_since_snapshot(const Save& save) const;
  Failure after_pause(const Save& save);
  // Writes everything now, and waits for the disk.
  Failure write_all(const Save& save);
  Failure close(const Save& save);
  void erase_save();

  // What the player should hear of the recording, and of files that were kept.
  std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

  // The recording as its file would hold it.
  Result<Recording> recording() const;

 private:
  // These are on the heap, so that a background job's hold on them survives a move of this object.
  struct Files {
    Storage* storage = nullptr;
    RunFiles names;
    std::optional<SaveSlot> slot;
    std::optional<RecordingFile> recording;
    Failure unrecorded;  // From the last write of the recording.
  };

  Failure open_recording();
  std::optional<Recorder::Ending> news_for_recording();
  void start_snapshot(const Save& save);
  void finish_snapshot();
  Failure note_outcome(const Failure& unsaved);

  std::shared_ptr<Files> files_ = std::make_shared<Files>();
  std::optional<Recorder> recorder_;
  std::unique_ptr<Job> snapshot_;
  std::vector<std::string> notices_;
  int snapshot_move_ = 0;
  int snapshot_depth_ = 0;
  bool write_failed_ = false;
  bool told_unrecorded_ = false;
  bool told_full_ = false;
};

}  // namespace emberdeep
