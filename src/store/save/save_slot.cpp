#include "store/save/save_slot.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "host/file_errors.hpp"
#include "store/save/restore.hpp"
#include "store/save/save_form.hpp"

namespace emberdeep {
namespace {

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
    case JournalEnd::OfAnotherRun:
      return fmt::format(
          "The journal beside this save is of another run. This is turn {}, as saved.", turn);
    case JournalEnd::Whole:
      break;
  }
  return fmt::format("The game did not close properly. Your run is recovered, at turn {}.", turn);
}

}  // namespace

Path backup_of(const Storage& storage, const Path& save) {
  return with_suffix(link_target(storage, save), ".bak");
}

Path journal_of(const Storage& storage, const Path& save) {
  return with_suffix(link_target(storage, save), ".journal");
}

Result<SaveOrBackup> read_save_or_backup(const Storage& storage, const Path& path) {
  Failure damage;
  Result<SaveDocument> file = read_save_file(storage, path);
  if (!file) {
    damage = file.error();
    if (damage->is(SaveError::Damaged) || damage->is(SaveError::Missing))
      file = read_save_file(storage, backup_of(storage, path));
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
  loaded.content_changed =
      heading_of(found->file.save)->edition.content != modded.content->fingerprint;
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
        loaded.damage->is(SaveError::Missing)
            ? "The save was missing, so its backup was opened."
            : "The save was damaged, so its backup was opened. The damaged file is kept.");
  }
  if (loaded.journal) {
    loaded.journal_end = replay_journal(loaded.save, *loaded.journal, listener);
    notices.push_back(recovery_notice(loaded.journal_end, loaded.save.world.turn));
  }
  admit_new_content(loaded.save);
  return notices;
}

SaveSlot::SaveSlot(Storage& storage, const Path& path)
    : storage_(&storage), path_(link_target(storage, path)) {}

Result<LoadedSave> SaveSlot::load(const ModdedContent& modded) {
  Result<LoadedSave> loaded = load_save(*storage_, path_, modded);
  if (!loaded) return loaded;
  encoding_ = loaded->encoding;
  if (loaded->damage) to_keep_.push_back({path_, free_name(*storage_, path_, ".damaged")});
  return loaded;
}

Path SaveSlot::keep_journal(const LoadedSave& loaded) {
  Path copy = free_name(*storage_, path_, ".kept");
  to_keep_.push_back({loaded.damage ? backup_of(*storage_, path_) : path_, copy});
  to_keep_.push_back({journal_of(*storage_, path_), journal_of(*storage_, copy)});
  return copy;
}

// Should the rules ever reach a state that loading refuses, it must not replace one that loads.
Result<std::string> SaveSlot::bytes_of(const Save& save) const {
  Node node = save_to_node(save);
  if (const Result<Save> again = save_from_node(node, {save.world.content, save.info.mods}); !again)
    return about_file(
        path_, "is left as it was, since this turn would not load again: " + again.error().message);
  return to_save_file(std::move(node), encoding_);
}

Failure SaveSlot::write_save_and_backup(const Save& save) {
  if (Failure failure = lock()) return failure;
  for (; !to_keep_.empty(); to_keep_.erase(to_keep_.begin())) {
    if (Failure failure = keep_as(*storage_, to_keep_.front().from, to_keep_.front().to))
      return failure;
  }
  const Result<std::string> bytes = bytes_of(save);
  if (!bytes) return bytes.error();
  if (Failure failure = storage_->replace(path_, *bytes)) return failure;
  return storage_->replace(backup_of(*storage_, path_), *bytes);
}

Failure SaveSlot::write_closed(const Save& save) {
  if (Failure failure = write_save_and_backup(save)) return failure;
  drop_journal();
  return std::nullopt;
}

Failure SaveSlot::write_all(const Save& save) {
  if (Failure failure = write_save_and_backup(save)) return failure;
  journal_.reset();
  auto journal = storage_->start_appending(journal_of(*storage_, path_));
  if (!journal) return journal.error();
  journal_ = std::move(*journal);
  journal_bytes_ = 0;
  return std::nullopt;
}

Failure SaveSlot::write_snapshot(const Save& save) const {
  const Result<std::string> bytes = bytes_of(save);
  return bytes ? storage_->replace(path_, *bytes) : bytes.error();
}

Failure SaveSlot::add_to_journal(const Save& save, const PlayerMove& move) {
  if (!journal_) return about_file(path_, "its journal is not open");
  const std::string line = journal_line(save, move);
  journal_bytes_ += line.size();
  Failure failure = journal_->append(line);
  if (failure) journal_.reset();
  return failure;
}

bool SaveSlot::journal_is_long() const {
  return journal_bytes_ > limits::kSaveBytes / 4;
}

void SaveSlot::drop_journal() {
  journal_.reset();
  storage_->remove(journal_of(*storage_, path_));
}

void SaveSlot::drop_backup() const {
  storage_->remove(backup_of(*storage_, path_));
}

void SaveSlot::erase() {
  // The backup could stand in for the save, and either would go back in time without the journal.
  drop_backup();
  storage_->remove(path_);
  drop_journal();
}

}  // namespace emberdeep
