#pragma once

// Reads a run back from its save, backup and journal. save_slot.hpp writes those files, and
// explains why they always hold the whole run.

#include <optional>
#include <string>
#include <vector>

#include "store/save/journal.hpp"
#include "store/save/save_file.hpp"

namespace emberdeep {

Path backup_of(const Storage& storage, const Path& save);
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
  JournalEnd journal_end = JournalEnd::Whole;  // `recover` sets it.
  // The game or a mod has changed since it was saved.
  bool content_changed = false;
};

// Reads the files, and writes nothing. The journal's moves are not made until `recover`.
Result<LoadedSave> load_save(const Storage& storage, const Path& path, const ModdedContent& modded);

// Plays the journal into the save. Returns messages for the player about that, and any damage.
std::vector<std::string> recover(LoadedSave& loaded, const MoveListener& listener);

}  // namespace emberdeep
