#pragma once

#include <string>
#include <vector>

#include "base/result.hpp"
#include "protocol/run_summary.hpp"

namespace emberdeep::ui {

struct SavedRun {
  std::string file;  // Only for naming it in a request.
  Result<RunSummary> run;
};

// The player's runs, latest first.
struct RunList {
  std::vector<SavedRun> saved;
  std::vector<RunSummary> history;
};

}  // namespace emberdeep::ui
