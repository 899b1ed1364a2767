#pragma once

#include "store/save/loading.hpp"
#include "store/side_files.hpp"

// One run's save, with the backup and the journal that lie beside it.
//
// The journal holds every move since the backup, and the save is never older than the backup:
//
//   moves         0 ............... 250 ............... 310
//   run.bak       *
//   run                              *                        a snapshot, written in the background
//   run.journal   |--------------------------------------|
//
// So either file, with the journal, gives the whole run, wherever a write is cut off.

namespace emberdeep {

class SaveSlot {
 public:
  SaveSlot(Storage& storage, const Path& path);

  // Call this before anything else. If it fails, `write_all` and `write_closed` try it again.
  Failure lock() { return lock_.take(*storage_, path_); }

  const Path& path() const { return path_; }
  Result<LoadedSave> load(const ModdedContent& modded);
  // Has the next `write_all` first keep the journal, beside a copy of the save that it follows on
  // from. Returns the name of that copy.
  Path keep_journal(const LoadedSave& loaded);

  // Writes the save and the backup, and starts the journal afresh.
  Failure write_all(const Save& save);
  // The same, for a run that is not being played: it leaves no journal.
  Failure write_closed(const Save& save);
  // Writes the save alone. It may run on another thread, at the same time as `add_to_journal`.
  Failure write_snapshot(const Save& save) const;
  // Adds a move to the journal. Once that has failed, it is no use until `write_all` succeeds.
  Failure add_to_journal(const Save& save, const PlayerMove& move);
  // Whether it is time for `write_all`, so that the journal stays short enough to be read.
  bool journal_is_long() const;

  // Call these only after the last `write_all`.
  void drop_journal();
  void drop_backup() const;
  // Removes the run.
  void erase();

 private:
  struct Copy {
    Path from;
    Path to;
  };

  Result<std::string> bytes_of(const Save& save) const;
  Failure write_save_and_backup(const Save& save);

  Storage* storage_;
  Path path_;
  FileLock lock_;
  Encoding encoding_ = Encoding::Json;
  std::unique_ptr<Appender> journal_;
  std::size_t journal_bytes_ = 0;
  std::vector<Copy> to_keep_;  // Nothing is written over until these are made.
};

}  // namespace emberdeep
