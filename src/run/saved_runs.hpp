#pragma once

#include <vector>

#include "host/host.hpp"
#include "mods/mod_library.hpp"
#include "run/active_run.hpp"
#include "store/data_folder.hpp"

namespace emberdeep {

// A player's runs from start to finish: their saves, recordings and history in the data folder.
class SavedRuns {
 public:
  // It must outlive the runs that it opens.
  // A run is opened with `modded`, unless it has other mods, which are then found in the library.
  SavedRuns(const Host& host, ModdedContent modded)
      : SavedRuns(host, std::move(modded), ModLibrary(host)) {}
  SavedRuns(const Host& host, ModdedContent modded, ModLibrary library);

  // Both give the latest first.
  std::vector<ListedRun> in_progress() const;
  std::vector<RunSummary> history() const;

  // A run that can have no files is played all the same, and `why_no_files` is set.
  ActiveRun start(Save fresh, Failure& why_no_files) const;
  Result<ActiveRun> resume(const Path& file) const;
  Result<ActiveRun> resume_latest() const;
  Failure abandon(const Path& file) const;
  // Opens a run and closes it, so that its save holds every move and needs no journal.
  Failure settle(const Path& file) const;
  // Makes it the run that `resume_latest` opens.
  void note_played(const ActiveRun& run) const;

  // Enters a run that has ended in the history, and ends its save unless it can go on from a
  // checkpoint. Returns where its account is.
  Result<Path> record_ending(ActiveRun& run) const;

  Result<Recording> recording_of(std::uint64_t run) const;

 private:
  RunFiles files_of(const Path& save, std::uint64_t id) const;

  std::shared_ptr<Storage> storage_;
  ModdedContent modded_;
  ModLibrary library_;
  Result<DataFolder> folder_;
};

}  // namespace emberdeep
