#include "store/save/loading.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "host/file_errors.hpp"
#include "store/save/restore.hpp"
#include "store/save/save_form.hpp"
#include "store/side_files.hpp"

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
  const Result<SaveHeading> heading = heading_of(found->file.save);
  Result<Save> save =
      heading ? save_from_node(found->file.save, *heading, modded) : heading.error();
  if (!save) return about_file(path, save.error().message);

  LoadedSave loaded{std::move(*save), found->file.encoding, std::nullopt, found->damage};
  loaded.content_changed = heading->edition.content != modded.content->fingerprint;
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

}  // namespace emberdeep
