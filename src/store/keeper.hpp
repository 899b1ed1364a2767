#pragma once

#include <future>
#include <optional>
#include <span>

#include "store/recording/recorder.hpp"
#include "store/save_slot.hpp"

namespace emberdeep {

// Where a run is kept. With neither file, it is not.
struct RunFiles {
  std::optional<std::filesystem::path> save;
  std::optional<std::filesystem::path> recording;
  // The game chose these names, not the user. So the backup stays after closing, and a recording
  // that cannot be read is set aside instead of stopping the run.
  bool in_library = false;
};

// Keeps one run's files in step with it. A move costs one unsynced write to the journal; snapshots
// of the save and the recording are written and synced on another thread.
class Keeper {
 public:
  // Locks the files and reads any recording so far. The save is not touched.
  static Result<Keeper> open(const RunFiles& files, std::vector<std::string>& notices);

  bool holds_a_save() const;
  Result<Loaded> load(const Rulebook& rulebook);
  // Keeps a copy of the save, before another run takes its place.
  Failure set_run_aside(const Save& save);

  // Forgets a recording that is of some other run.
  void record_only(std::uint64_t run);
  bool recording_ends_at(const Save& save) const;
  void record(const Save& save, const Move& move, std::span<const Message> said);

  // Call after every move. A failure means that it may not be on disk.
  Failure keep(const Save& save, const Move& move);
  // Writes everything now, and waits for the disk.
  Failure write_all(const Save& save);
  Failure close(const Save& save);
  void erase_save();

  // As the file would hold it.
  Result<Recording> recording() const;

 private:
  // On the heap, so that the other thread's hold on them survives a move of the Keeper.
  struct Files {
    RunFiles names;
    std::optional<SaveSlot> slot;
    std::optional<FileLock> recording_lock;
  };

  Failure open_recording(std::vector<std::string>& notices);
  void start_snapshot(const Save& save);
  bool is_writing() const;

  std::shared_ptr<Files> files_ = std::make_shared<Files>();
  std::optional<Recorder> recorder_;
  std::future<Failure> snapshot_;
  int written_move_ = 0;
  int snapshot_move_ = 0;
  int snapshot_depth_ = 0;
  bool troubled_ = false;
};

}  // namespace emberdeep
