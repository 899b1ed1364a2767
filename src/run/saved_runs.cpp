#include "run/saved_runs.hpp"

#include "host/file_errors.hpp"
#include "run/account.hpp"

namespace emberdeep {

SavedRuns::SavedRuns(const Host& host, ModdedContent modded, ModLibrary library)
    : storage_(host.storage),
      modded_(std::move(modded)),
      library_(std::move(library)),
      folder_(host.data_folder.map([&](const Path& path) { return DataFolder(*storage_, path); })) {
}

std::vector<ListedRun> SavedRuns::in_progress() const {
  return folder_ ? folder_->in_progress() : std::vector<ListedRun>();
}

std::vector<RunSummary> SavedRuns::history() const {
  std::vector<RunSummary> runs;
  if (!folder_) return runs;
  for (const auto& [path, run] : folder_->history()) {
    if (run) runs.push_back(*run);
  }
  return runs;
}

RunFiles SavedRuns::files_of(const Path& save, std::uint64_t id) const {
  return {.save = save, .recording = folder_->recording_path(id), .named_by_game = true};
}

ActiveRun SavedRuns::start(Save fresh, Failure& why_no_files) const {
  if (folder_ && !fresh.info.from_scenario) {
    fresh.info.second_try = folder_->was_tried_as_daily(fresh.world.seed);
    // Should this fail, the history can still tell two finished tries apart.
    if (fresh.info.daily && !fresh.info.second_try) folder_->note_daily_try(fresh.world.seed);
  }
  const std::uint64_t id = fresh.info.id;
  Result<ActiveRun> run =
      folder_ ? ActiveRun::open(*storage_, modded_, files_of(folder_->save_path(id), id), fresh)
              : folder_.error();
  why_no_files = run ? Failure() : run.error();
  return run ? std::move(*run) : *ActiveRun::open(*storage_, modded_, {}, fresh);
}

Result<ActiveRun> SavedRuns::resume(const Path& file) const {
  if (!folder_) return folder_.error();
  const Result<RunSummary> run = summary_in_save(*storage_, file);
  if (!run) return run.error();
  if (folder_->has_outlived_its_end(*run))
    return about_file(file, "this run has already ended, and in permadeath that is final");
  const Result<ModdedContent> modded =
      run->mods == modded_.mods ? modded_ : library_.content_for(*storage_, file, modded_);
  return modded ? ActiveRun::resume(*storage_, *modded, files_of(file, run->id)) : modded.error();
}

Result<ActiveRun> SavedRuns::resume_latest() const {
  if (!folder_) return folder_.error();
  const std::vector<ListedRun> runs = folder_->in_progress();
  if (runs.empty()) return Error{"there is no run in progress to continue"};
  return resume(runs.front().path);
}

Failure SavedRuns::abandon(const Path& file) const {
  SaveSlot slot(*storage_, file);
  if (Failure failure = slot.lock()) return failure;
  slot.erase();
  return std::nullopt;
}

Failure SavedRuns::settle(const Path& file) const {
  Result<ActiveRun> run = resume(file);
  return run ? run->close() : run.error();
}

// A failure is ignored. It affects only the order of the list of runs, and the next save tries
// again.
void SavedRuns::note_played(const ActiveRun& run) const {
  if (folder_ && run.files().save && !run.is_over_for_good())
    folder_->note_played(*run.files().save);
}

// The save is removed last. Should anything before that fail, resuming it records the ending again.
Result<Path> SavedRuns::record_ending(ActiveRun& run) const {
  if (!folder_) return folder_.error();
  const bool closed = run.is_over_for_good() && !run.close();
  if (Failure failure = folder_->add_to_history(summary_of(run.save()), account_of(run))) {
    return *failure;
  }
  if (closed) run.erase_save();
  return folder_->account_path(run.save().info.id);
}

Result<Recording> SavedRuns::recording_of(std::uint64_t run) const {
  return folder_ ? read_recording(*storage_, folder_->recording_path(run)) : folder_.error();
}

}  // namespace emberdeep
