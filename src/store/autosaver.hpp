#pragma once

#include <memory>
#include <optional>
#include <span>

#include "store/recording/recorder.hpp"
#include "store/save/save_slot.hpp"

// Keeps a run's files in step with it, without making the player wait for the disk.
//
//   each move                 one line is added to the journal, and nothing is synced
//   a new floor, 250 moves    a snapshot: copies of the run and recording go to a background job
//   opening, F5, closing      everything is written and synced, and the journal starts afresh
//
// After any failure each move writes everything, until that works again.
namespace emberdeep {

// Where a run is kept. With neither file, it is not.
struct RunFiles {
  std::optional<Path> save;
  std::optional<Path> recording;
  // The game chose these names, not the user. So the backup stays after closing, and a recording
  // that cannot be read is set aside instead of stopping the run.
  bool named_by_game = false;
};

class Autosaver {
 public:
  // Locks the files and reads any recording so far. The save is not touched.
  // `storage` must outlive the result.
  static Result<Autosaver> open(Storage& storage, const RunFiles& files,
                                std::vector<std::string>& notices);

  bool holds_a_save() const;
  Result<LoadedSave> load(const ModdedContent& modded);
  // Keeps a copy of the save, before another run takes its place.
  Failure set_run_aside(const Save& save);

  // Forgets a recording that is of some other run.
  void record_only(std::uint64_t run);
  bool recording_ends_at(const Save& save) const;
  void record(const Save& save, const PlayerMove& move, std::span<const Message> said);

  // Call after every move. A failure means that it may not be on disk.
  Failure after_move(const Save& save, const PlayerMove& move);
  // Writes everything now, and waits for the disk.
  Failure write_all(const Save& save);
  Failure close(const Save& save);
  void erase_save();

  // The recording as its file would hold it.
  Result<Recording> recording() const;

 private:
  // These are on the heap, so that a background job's hold on them survives a move of this object.
  struct Files {
    Storage* storage = nullptr;
    RunFiles names;
    std::optional<SaveSlot> slot;
    std::unique_ptr<Lock> recording_lock;
  };

  Failure open_recording(std::vector<std::string>& notices);
  void start_snapshot(const Save& save);

  std::shared_ptr<Files> files_ = std::make_shared<Files>();
  std::optional<Recorder> recorder_;
  std::unique_ptr<Job> snapshot_;
  int written_move_ = 0;
  int snapshot_move_ = 0;
  int snapshot_depth_ = 0;
  bool write_failed_ = false;
};

}  // namespace emberdeep
