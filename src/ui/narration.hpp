#pragma once

#include <vector>

#include "protocol/catalogue.hpp"
#include "protocol/event.hpp"
#include "protocol/message.hpp"
#include "ui/naming.hpp"

namespace emberdeep::ui {

// One step's events in English, less those that the map tells well enough. `turn` is left at 0.
std::vector<Message> narrate(const Events& events, const Catalogue& catalogue);

}  // namespace emberdeep::ui
