#pragma once

#include <string>
#include <vector>

#include "host/storage.hpp"
#include "protocol/run_summary.hpp"

namespace emberdeep {

// This needs no content, and so works whatever mods the run has.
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

  // Both give the latest first, and include files that cannot be read.
  std::vector<ListedRun> in_progress() const;
  std::vector<ListedRun> history() const;

  // A run that ends again, after a return to a checkpoint, replaces its earlier entry.
  Failure add_to_history(const RunSummary& run, std::string_view account) const;

 private:
  Storage* storage_;
  Path folder_;
};

}  // namespace emberdeep
