#pragma once

#include <optional>

#include "app/run.hpp"
#include "store/library.hpp"
#include "ui/shelf.hpp"

namespace emberdeep::app {

// A player's runs from start to finish: their saves, recordings and history in the data folder.
class RunShelf {
 public:
  explicit RunShelf(Rulebook rulebook);

  ui::Shelf list() const;

  // If it cannot be kept, it is played all the same, and `unkept` says why.
  Run start(const Save& fresh, Failure& unkept) const;
  // `file` is that of a ui::SavedRun.
  Result<Run> resume(const std::string& file) const;
  Result<Run> resume_latest() const;
  static Failure abandon(const std::string& file);

  // Enters a run that has ended in the history, and ends its save unless it can go on from a
  // checkpoint. Returns where its account is.
  Result<std::filesystem::path> conclude(Run& run) const;

  Result<Recording> recording_of(std::uint64_t run) const;

 private:
  Rulebook rulebook_;
  Result<Library> library_;
};

}  // namespace emberdeep::app
