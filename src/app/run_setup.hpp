#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "app/options.hpp"
#include "store/save.hpp"

namespace emberdeep::app {

std::uint64_t random_seed();
// Today's date in UTC, as 20260314.
std::uint64_t daily_seed();

// Resolves the flags against the content. The defaults are a random seed, `fighter` and `stamina`.
Result<RunSetup> run_setup(const Content& content, const RunOptions& options);
RunInfo run_info(const Rulebook& rulebook, const RunOptions& options);

// A run that starts now, with an id of its own.
Save fresh_save(std::shared_ptr<const Content> content, const RunSetup& setup, RunInfo info);

}  // namespace emberdeep::app
