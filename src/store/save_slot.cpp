#include "store/save_slot.hpp"

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "store/files.hpp"
#include "store/save_form.hpp"

namespace emberdeep {
namespace {

// Every link to a file leads to the same lock and journal.
std::filesystem::path real_path(const std::filesystem::path& path) {
  std::error_code error;
  if (!std::filesystem::is_symlink(path, error)) return path;
  const std::filesystem::path target = std::filesystem::canonical(path, error);
  return error ? path : target;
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

std::filesystem::path journal_of(const std::filesystem::path& save) {
  return beside(real_path(save), ".journal");
}

std::filesystem::path backup_of(const std::filesystem::path& save) {
  return beside(real_path(save), ".bak");
}

Result<SaveOrBackup> read_save_or_backup(const std::filesystem::path& path) {
  Failure damage;
  Result<Unsealed> file = read_save_file(path);
  if (!file) {
    damage = file.error();
    if (is_damage(*damage)) file = read_save_file(backup_of(path));
    if (!file) return *damage;
  }
  return SaveOrBackup{std::move(*file), damage};
}

Result<Loaded> load_save(const std::filesystem::path& path, const Rulebook& rulebook) {
  const Result<SaveOrBackup> found = read_save_or_backup(path);
  if (!found) return found.error();
  Result<Save> save = save_from_node(found->file.save, rulebook);
  if (!save) return about_file(path, save.error().message);

  Loaded loaded{std::move(*save), found->file.encoding, std::nullopt, found->damage};
  if (const auto journal = journal_of(path); is_present(journal)) {
    Result<std::string> text = read_file(journal, limits::kSaveBytes);
    // One that cannot be read counts as damaged from its first line, and the save still opens.
    loaded.journal = text ? std::move(*text) : text.error().message + '\n';
  }
  return loaded;
}

std::vector<std::string> recover(Loaded& loaded, const MoveListener& listener) {
  std::vector<std::string> notices;
  if (loaded.damage) {
    notices.emplace_back(
        "The save was damaged, so its backup was opened. The damaged file is kept.");
  }
  if (loaded.journal) {
    const JournalEnd end = catch_up(loaded.save, *loaded.journal, listener);
    notices.push_back(recovery_notice(end, loaded.save.world.turn));
  }
  return notices;
}

Result<FileLock> lock_for(const std::filesystem::path& path) {
  Result<std::optional<FileLock>> lock = FileLock::take(beside(real_path(path), ".lock"));
  if (!lock) return lock.error();
  if (!*lock) return about_file(path, "it is locked: another copy of the game is playing this run");
  return std::move(**lock);
}

Result<std::filesystem::path> set_aside(const std::filesystem::path& path,
                                        std::string_view suffix) {
  std::filesystem::path copy = beside(path, suffix);
  for (int number = 2; is_present(copy); ++number)
    copy = beside(path, fmt::format("{}{}", suffix, number));
  const Result<std::string> bytes = read_file(path, limits::kRecordingBytes);
  if (!bytes) return bytes.error();
  if (Failure failure = write_file(copy, *bytes)) return *failure;
  return copy;
}

Result<SaveSlot> SaveSlot::take(const std::filesystem::path& path) {
  Result<FileLock> lock = lock_for(path);
  if (!lock) return lock.error();
  return SaveSlot(real_path(path), std::move(*lock));
}

Result<Loaded> SaveSlot::load(const Rulebook& rulebook) {
  Result<Loaded> loaded = load_save(path_, rulebook);
  if (!loaded) return loaded;
  encoding_ = loaded->encoding;
  if (loaded->damage) {
    if (const auto copy = set_aside(path_, ".damaged"); !copy) return copy.error();
  }
  return loaded;
}

Result<std::string> SaveSlot::bytes_of(const Save& save) const {
  std::string bytes = seal(save_to_node(save), encoding_);
  if (bytes.size() > limits::kSaveBytes) {
    return about_file(path_, "cannot be written: " + over_limit(limits::kSaveBytes));
  }
  return bytes;
}

Failure SaveSlot::write_all(const Save& save) {
  const Result<std::string> bytes = bytes_of(save);
  if (!bytes) return bytes.error();
  if (Failure failure = write_file(path_, *bytes)) return failure;
  if (Failure failure = write_file(backup_of(path_), *bytes)) return failure;
  journal_.reset();
  Result<OsFile> journal = OsFile::create(journal_of(path_));
  if (!journal) return journal.error();
  journal_ = std::move(*journal);
  return std::nullopt;
}

Failure SaveSlot::write_snapshot(const Save& save) const {
  const Result<std::string> bytes = bytes_of(save);
  return bytes ? write_file(path_, *bytes) : bytes.error();
}

Failure SaveSlot::note(const Save& save, const Move& move) {
  if (!journal_) return about_file(path_, "its journal is not open");
  Failure failure = journal_->write(journal_line(save, move));
  if (failure) journal_.reset();
  return failure;
}

void SaveSlot::drop_journal() {
  journal_.reset();
  discard(journal_of(path_));
}

void SaveSlot::drop_backup() const {
  discard(backup_of(path_));
}

void SaveSlot::erase() {
  // The save goes first: without its journal, it would bring the dead back to life.
  discard(path_);
  drop_backup();
  drop_journal();
}

}  // namespace emberdeep
