#include "app/run_shelf.hpp"

#include "app/account.hpp"
#include "store/folders.hpp"

namespace emberdeep::app {
namespace {

Result<Library> players_library() {
  const auto folder = data_folder();
  if (!folder) return folder.error();
  return Library(*folder);
}

}  // namespace

RunShelf::RunShelf(Rulebook rulebook)
    : rulebook_(std::move(rulebook)), library_(players_library()) {}

ui::Shelf RunShelf::list() const {
  ui::Shelf shelf;
  if (!library_) return shelf;
  for (const auto& [path, run] : library_->in_progress()) shelf.saved.push_back({path, run});
  for (const auto& [path, run] : library_->history()) {
    if (run) shelf.history.push_back(*run);
  }
  return shelf;
}

Run RunShelf::start(const Save& fresh, Failure& unkept) const {
  const std::uint64_t id = fresh.info.id;
  Result<Run> run =
      library_ ? Run::open(rulebook_, {library_->save_path(id), library_->recording_path(id), true},
                           fresh)
               : library_.error();
  unkept = run ? Failure() : run.error();
  return run ? std::move(*run) : *Run::open(rulebook_, {}, fresh);
}

Result<Run> RunShelf::resume(const std::string& file) const {
  if (!library_) return library_.error();
  const Result<RunSummary> run = summary_in_save(file);
  if (!run) return run.error();
  return Run::resume(rulebook_, {file, library_->recording_path(run->id), true});
}

Result<Run> RunShelf::resume_latest() const {
  if (!library_) return library_.error();
  const std::vector<Library::Shelved> runs = library_->in_progress();
  if (runs.empty()) return Error{"there is no run in progress to continue"};
  return resume(runs.front().path);
}

Failure RunShelf::abandon(const std::string& file) {
  Result<SaveSlot> slot = SaveSlot::take(file);
  if (!slot) return slot.error();
  slot->erase();
  return std::nullopt;
}

// The save goes last. Should anything before that fail, resuming it concludes the run again.
Result<std::filesystem::path> RunShelf::conclude(Run& run) const {
  if (!library_) return library_.error();
  if (Failure failure = library_->add_to_history(summary_of(run.save()), account_of(run))) {
    return *failure;
  }
  if (run.is_over_for_good()) {
    if (Failure failure = run.close()) return *failure;
    run.erase_save();
  }
  return library_->account_path(run.save().info.id);
}

Result<Recording> RunShelf::recording_of(std::uint64_t run) const {
  return library_ ? read_recording(library_->recording_path(run)) : library_.error();
}

}  // namespace emberdeep::app
