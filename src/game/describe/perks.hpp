#pragma once

#include <string>
#include <vector>

#include "content/content.hpp"

namespace emberdeep {

// A sentence for each trait, reaction and ability, and one each for bonuses and immunities.
// The perks' own `about` takes the place of all but the abilities'.
std::vector<std::string> describe_perks(const Content& content, const Perks& perks);

}  // namespace emberdeep
