#pragma once

#include <optional>

#include "store/save/journal.hpp"
#include "store/save/save_file.hpp"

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

Path journal_of(const Storage& storage, const Path& save);

struct SaveOrBackup {
  SaveDocument file;
  Failure damage;  // Set if the backup had to stand in for the save.
};
Result<SaveOrBackup> read_save_or_backup(const Storage& storage, const Path& path);

// A run as its files hold it.
struct LoadedSave {
  Save save;
  Encoding encoding{};
  std::optional<std::string> journal;  // There is one if the game did not close properly.
  Failure damage;
};

// This writes nothing.
Result<LoadedSave> load_save(const Storage& storage, const Path& path, const ModdedContent& modded);

// Plays the journal into the save. Returns what the player should hear of it, and of any damage.
std::vector<std::string> recover(LoadedSave& loaded, const MoveListener& listener);

// Takes the lock that goes with a save or a recording, or says who has it.
Result<std::unique_ptr<Lock>> lock_for(Storage& storage, const Path& path);

// Keeps a copy of a file that is about to be replaced, under a name that is not taken.
Failure set_aside(Storage& storage, const Path& path, std::string_view suffix);

// The sole right to write those three files.
class SaveSlot {
 public:
  static Result<SaveSlot> take(Storage& storage, const Path& path);

  const Path& path() const { return path_; }
  Result<LoadedSave> load(const ModdedContent& modded);

  // Writes the save and the backup, and starts the journal afresh.
  Failure write_all(const Save& save);
  // Writes the save alone. It may run on another thread, at the same time as `add_to_journal`.
  Failure write_snapshot(const Save& save) const;
  // Adds a move to the journal. Once that has failed, it is no use until `write_all` succeeds.
  Failure add_to_journal(const Save& save, const PlayerMove& move);

  // These follow `write_all`, once there is no more to write.
  void drop_journal();
  void drop_backup() const;
  // Removes the run.
  void erase();

 private:
  SaveSlot(Storage& storage, Path path, std::unique_ptr<Lock> lock)
      : storage_(&storage), path_(std::move(path)), lock_(std::move(lock)) {}
  Result<std::string> bytes_of(const Save& save) const;

  Storage* storage_;
  Path path_;
  std::unique_ptr<Lock> lock_;
  Encoding encoding_ = Encoding::Json;
  std::unique_ptr<Appender> journal_;
};

}  // namespace emberdeep
