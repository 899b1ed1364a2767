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

// Where a run is kept. With neither file, the run lives only in memory.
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
  // Keeps a copy of a journal that could not be replayed to its end, together with its save. The
  // next write would otherwise empty it.
  void keep_journal(const LoadedSave& loaded);
  // Keeps the same copy for a run whose content has changed since it was saved. Once the run is
  // written again it may name new content, and then no longer open with the old.
  void keep_for_old_mods(const LoadedSave& loaded);
  // Keeps a copy of the save, before another run takes its place.
  Failure set_run_aside(const Save& save);

  // Starts the recording afresh if it is of some other run than this.
  void record_only(std::uint64_t run);
  // Begins a new chapter if the recording stops before this save. Returns whether the recording now
  // ends at the save, so that the next move can be added.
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

  // Hands over the messages for the player about the recording, and about files that were kept.
  std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

  // The recording as its file would hold it.
  Result<Recording> recording() const;

 private:
  // A background job shares these, so they must stay where they are when the autosaver is moved.
  struct Files {
    Storage* storage = nullptr;
    RunFiles names;
    std::optional<SaveSlot> slot;
    std::optional<RecordingFile> recording;
    Failure unrecorded;  // Set if the last write of the recording failed.
  };

  Failure open_recording();
  std::optional<Recorder::Tail> unwritten_tail();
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
