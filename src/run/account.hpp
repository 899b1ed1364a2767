#pragma once

#include <string>

#include "run/active_run.hpp"

namespace emberdeep {

// A finished run in plain text, to share.
std::string account_of(const ActiveRun& run);

}  // namespace emberdeep
