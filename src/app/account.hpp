#pragma once

#include <string>

#include "app/run.hpp"

namespace emberdeep::app {

// A finished run in plain text, to share.
std::string account_of(const Run& run);

}  // namespace emberdeep::app
