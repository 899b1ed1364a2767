#pragma once

#include <memory>
#include <string>
#include <vector>

#include "game/game.hpp"

namespace emberdeep::simulation {

// A table of solved duels. In the middle of each act, the hero of each class meets every monster of
// that floor which fights hand to hand. The heroes are as the tactical bot has them there, on the
// first seed from its setup's to `last_seed` on which it gets so far.
std::string duels_text(const std::shared_ptr<const Content>& content,
                       const std::vector<RunSetup>& setups, std::uint64_t last_seed);

}  // namespace emberdeep::simulation
