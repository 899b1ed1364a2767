#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "app/options.hpp"
#include "game/game.hpp"

namespace emberdeep::app {

// A number is itself; any other text is hashed.
std::uint64_t seed_from(std::string_view text);
std::uint64_t random_seed();

// Resolves the flags against the content. The defaults are a random seed, `fighter` and `stamina`.
Result<RunSetup> run_setup(const Content& content, const RunOptions& options);

}  // namespace emberdeep::app
