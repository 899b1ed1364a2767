#pragma once

#include <string>
#include <vector>

#include "content/content.hpp"

namespace emberdeep {

// A trait as it follows "what is": "flying", "a boss".
std::string trait_as_adjective(Trait trait);
// A word for each test: "lit", "frozen".
std::vector<std::string> describe_condition(const Content& content, const Condition& tests);

}  // namespace emberdeep
