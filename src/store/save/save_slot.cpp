#include "store/save/save_slot.hpp"

#include <fmt/core.h>

#include "base/limits.hpp"
#include "host/file_errors.hpp"
#include "store/save/save_form.hpp"

namespace emberdeep {
namespace {

// "saves/a.json" and ".lock" give "saves/a.json.lock".
Path with_suffix(Path path, std::string_view suffix) {
  path += suffix;
  return path;
}

// Every link to a file leads to the same lock and journal.
Path link_target(const Storage& storage, const Path& path) {
  return storage.info(path).is_link ? storage.resolve(path) : path;
}

Path backup_of(const Storage& storage, const Path& save) {
  return with_suffix(link_target(storage, save), ".bak");
}

std::string recovery_notice(JournalEnd end, int turn) {
  switch (end) {
    case JournalEnd::Damaged:
      return fmt::format(
          "The game did not close properly, and its journal is damaged. "
          "This is turn {}, the last good one.",
          turn);
    case JournalEnd::RulesChanged:
      return fmt::format(
          "The game did not close properly, and the rules have changed since. "
          "This is turn {}, the last that plays out the same.",
          turn);
    case JournalEnd::Whole:
      break;
  }
  return fmt::format("The game did not close properly. Your run is recovered, at turn {}.", turn);
}

}  // namespace

Path journal_of(const Storage& storage, const Path& save) {
  return with_suffix(link_target(storage, save), ".journal");
}

Result<SaveOrBackup> read_save_or_backup(const Storage& storage, const Path& path) {
  Failure damage;
  Result<SaveDocument> file = read_save_file(storage, path);
  if (!file) {
    damage = file.error();
    if (damage->is(SaveError::Damaged)) file = read_save_file(storage, backup_of(storage, path));
    if (!file) return *damage;
  }
  return SaveOrBackup{std::move(*file), damage};
}

Result<LoadedSave> load_save(const Storage& storage, const Path& path,
                             const ModdedContent& modded) {
  const Result<SaveOrBackup> found = read_save_or_backup(storage, path);
  if (!found) return found.error();
  Result<Save> save = save_from_node(found->file.save, modded);
  if (!save) return about_file(path, save.error().message);

  LoadedSave loaded{std::move(*save), found->file.encoding, std::nullopt, found->damage};
  if (const Path journal = journal_of(storage, path); storage.has(journal)) {
    Result<std::string> text = storage.read(journal, limits::kSaveBytes);
    // One that cannot be read counts as damaged from its first line, and the save still opens.
    loaded.journal = text ? std::move(*text) : text.error().message + '\n';
  }
  return loaded;
}

std::vector<std::string> recover(LoadedSave& loaded, const MoveListener& listener) {
  std::vector<std::string> notices;
  if (loaded.damage) {
    notices.emplace_back(
        "The save was damaged, so its backup was opened. The damaged file is kept.");
  }
  if (loaded.journal) {
    const JournalEnd end = replay_journal(loaded.save, *loaded.journal, listener);
    notices.push_back(recovery_notice(end, loaded.save.world.turn));
  }
  return notices;
}

Result<std::unique_ptr<Lock>> lock_for(Storage& storage, const Path& path) {
  auto lock = storage.try_lock(with_suffix(link_target(storage, path), ".lock"));
  if (lock && !*lock)
    return about_file(path, "it is locked: another copy of the game is playing this run");
  return lock;
}

Failure set_aside(Storage& storage, const Path& path, std::string_view suffix) {
  Path copy = with_suffix(path, suffix);
  for (int number = 2; storage.has(copy); ++number)
    copy = with_suffix(path, fmt::format("{}{}", suffix, number));
  const Result<std::string> bytes = storage.read(path, limits::kRecordingBytes);
  return bytes ? storage.replace(copy, *bytes) : bytes.error();
}

Result<SaveSlot> SaveSlot::take(Storage& storage, const Path& path) {
  Result<std::unique_ptr<Lock>> lock = lock_for(storage, path);
  if (!lock) return lock.error();
  return SaveSlot(storage, link_target(storage, path), std::move(*lock));
}

Result<LoadedSave> SaveSlot::load(const ModdedContent& modded) {
  Result<LoadedSave> loaded = load_save(*storage_, path_, modded);
  if (!loaded) return loaded;
  encoding_ = loaded->encoding;
  if (loaded->damage) {
    if (Failure failure = set_aside(*storage_, path_, ".damaged")) return *failure;
  }
  return loaded;
}

Result<std::string> SaveSlot::bytes_of(const Save& save) const {
  std::string bytes = to_save_file(save_to_node(save), encoding_);
  if (bytes.size() > limits::kSaveBytes) {
    return about_file(path_, "cannot be written: " + over_limit(limits::kSaveBytes));
  }
  return bytes;
}

Failure SaveSlot::write_all(const Save& save) {
  const Result<std::string> bytes = bytes_of(save);
  if (!bytes) return bytes.error();
  if (Failure failure = storage_->replace(path_, *bytes)) return failure;
  if (Failure failure = storage_->replace(backup_of(*storage_, path_), *bytes)) return failure;
  journal_.reset();
  auto journal = storage_->start_appending(journal_of(*storage_, path_));
  if (!journal) return journal.error();
  journal_ = std::move(*journal);
  return std::nullopt;
}

Failure SaveSlot::write_snapshot(const Save& save) const {
  const Result<std::string> bytes = bytes_of(save);
  return bytes ? storage_->replace(path_, *bytes) : bytes.error();
}

Failure SaveSlot::add_to_journal(const Save& save, const PlayerMove& move) {
  if (!journal_) return about_file(path_, "its journal is not open");
  Failure failure = journal_->append(journal_line(save, move));
  if (failure) journal_.reset();
  return failure;
}

void SaveSlot::drop_journal() {
  journal_.reset();
  storage_->remove(journal_of(*storage_, path_));
}

void SaveSlot::drop_backup() const {
  storage_->remove(backup_of(*storage_, path_));
}

void SaveSlot::erase() {
  // The save goes first: without its journal, it would bring the dead back to life.
  storage_->remove(path_);
  drop_backup();
  drop_journal();
}

}  // namespace emberdeep
