#pragma once

#include <filesystem>
#include <optional>

#include "store/journal.hpp"
#include "store/os_file.hpp"
#include "store/save_file.hpp"

namespace emberdeep {

std::filesystem::path journal_of(const std::filesystem::path& save);
std::filesystem::path backup_of(const std::filesystem::path& save);

struct SaveOrBackup {
  Unsealed file;
  Failure damage;  // Set if the backup had to stand in for the save.
};
Result<SaveOrBackup> read_save_or_backup(const std::filesystem::path& path);

// A run as its files hold it.
struct Loaded {
  Save save;
  Encoding encoding{};
  std::optional<std::string> journal;  // There is one if the game did not close properly.
  Failure damage;
};

// Writes nothing.
Result<Loaded> load_save(const std::filesystem::path& path, const Rulebook& rulebook);

// Plays the journal into the save. Returns what the player should hear of it, and of any damage.
std::vector<std::string> recover(Loaded& loaded, const MoveListener& listener);

// Takes the lock that goes with a save or a recording, or says who has it.
Result<FileLock> lock_for(const std::filesystem::path& path);

// Keeps a copy of a file that is about to be replaced, under a name that is not taken.
Result<std::filesystem::path> set_aside(const std::filesystem::path& path, std::string_view suffix);

// The right to write one save, with the journal and the backup beside it.
//
// The journal holds every move since the backup, and the save is never older than the backup.
// So either, with the journal, gives the whole run, wherever a write is cut off.
class SaveSlot {
 public:
  static Result<SaveSlot> take(const std::filesystem::path& path);

  const std::filesystem::path& path() const { return path_; }
  Result<Loaded> load(const Rulebook& rulebook);

  // Writes the save and the backup, and starts the journal afresh.
  Failure write_all(const Save& save);
  // Writes the save alone. It may run on another thread, at the same time as `note`.
  Failure write_snapshot(const Save& save) const;
  // Adds a move to the journal. Once that has failed, it is no use until `write_all` succeeds.
  Failure note(const Save& save, const Move& move);

  // These follow `write_all`, once there is no more to write.
  void drop_journal();
  void drop_backup() const;
  // Removes the run.
  void erase();

 private:
  SaveSlot(std::filesystem::path path, FileLock lock)
      : path_(std::move(path)), lock_(std::move(lock)) {}
  Result<std::string> bytes_of(const Save& save) const;

  std::filesystem::path path_;
  FileLock lock_;
  Encoding encoding_ = Encoding::Json;
  std::optional<OsFile> journal_;
};

}  // namespace emberdeep
