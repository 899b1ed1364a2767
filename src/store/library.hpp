#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "protocol/run_summary.hpp"

namespace emberdeep {

// This needs no content, and so works whatever mods the run has.
Result<RunSummary> summary_in_save(const std::filesystem::path& path);

// A player's runs, under the data folder. Each has files of its own, named by its id alone, so no
// name becomes a path and no two games write to one file.
class Library {
 public:
  struct Shelved {
    std::filesystem::path path;
    Result<RunSummary> run;
  };

  explicit Library(std::filesystem::path folder) : folder_(std::move(folder)) {}

  std::filesystem::path save_path(std::uint64_t id) const;
  std::filesystem::path recording_path(std::uint64_t id) const;
  std::filesystem::path account_path(std::uint64_t id) const;

  // Both give the latest first, and include files that cannot be read.
  std::vector<Shelved> in_progress() const;
  std::vector<Shelved> history() const;

  // A run that ends again, after a return to a checkpoint, replaces its earlier entry.
  Failure add_to_history(const RunSummary& run, std::string_view account) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace emberdeep
