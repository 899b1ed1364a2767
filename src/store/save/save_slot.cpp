#include "store/save/save_slot.hpp"

#include "base/limits.hpp"
#include "host/file_errors.hpp"
#include "store/save/save_form.hpp"

namespace emberdeep {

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
  // The order matters if this is cut off: a backup left alone would bring the run back, and a save
  // without its journal would open at an earlier turn.
  drop_backup();
  storage_->remove(path_);
  drop_journal();
}

}  // namespace emberdeep
