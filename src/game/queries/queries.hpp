#pragma once

#include <functional>

#include "game/queries/answers.hpp"

namespace emberdeep {

// Answers about whichever world `current` gives at the time, or with nothing if that is null.
Queries queries_of(const std::function<const World*()>& current);
// The world must outlive the queries.
Queries queries_of(const World& world);

}  // namespace emberdeep
