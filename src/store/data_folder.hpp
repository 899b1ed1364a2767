#pragma once

#include <string>
#include <vector>

#include "host/storage.hpp"
#include "protocol/run_summary.hpp"

namespace emberdeep {

// Reads a save's summary without any content, so it works whatever mods the run has.
Result<RunSummary> summary_in_save(const Storage& storage, const Path& path);

struct ListedRun {
  Path path;
  Result<RunSummary> run;
};

// Where a player's runs are kept. Each has files of its own, named by its id alone, so no hero's
// name becomes a path and no two games write to one file.
class DataFolder {
 public:
  DataFolder(Storage& storage, Path folder) : storage_(&storage), folder_(std::move(folder)) {}

  Path save_path(std::uint64_t id) const;
  Path recording_path(std::uint64_t id) const;
  Path account_path(std::uint64_t id) const;

  // Both give the latest first, and include the game's own files that cannot be read.
  std::vector<ListedRun> in_progress() const;
  std::vector<ListedRun> history() const;

  // A file's date may come from a wrong clock or a copy, so the order of play is written down.
  Failure note_played(const Path& save) const;

  // Whether this is a leftover save of a permadeath run that the history says has ended.
  bool has_outlived_its_end(const RunSummary& save) const;

  // A daily run leaves a mark as it begins, which stays even if the run is abandoned.
  bool was_tried_as_daily(std::uint64_t seed) const;
  Failure note_daily_try(std::uint64_t seed) const;

  // An explorer who ends again, after a return to a checkpoint, replaces the earlier entry.
  // A permadeath run keeps its first.
  Failure add_to_history(const RunSummary& run, std::string_view account) const;

 private:
  Path score_path(std::uint64_t id) const;
  Path order_path() const;
  Path daily_mark_path(std::uint64_t seed) const;
  std::vector<std::string> order_of_play() const;

  Storage* storage_;
  Path folder_;
};

}  // namespace emberdeep
