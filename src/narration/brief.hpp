#pragma once

#include <vector>

#include "protocol/event.hpp"
#include "protocol/knowledge.hpp"
#include "protocol/message.hpp"

namespace emberdeep {

// One step in as few words as will do, for a listener who is also told how things now stand.
// It leaves out what changed nothing, such as a monster's miss. `known` is as the step left it.
std::vector<Message> narrate_briefly(const Events& events, const Knowledge& known);

}  // namespace emberdeep
