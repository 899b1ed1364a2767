#pragma once

#include <string>

#include "protocol/catalogue.hpp"
#include "protocol/event.hpp"
#include "protocol/view.hpp"

namespace emberdeep::gym {

// The known part of the map as plain text, over a line on the hero and the last few messages.
std::string picture_of(const View& view, const Events& events, const Catalogue& catalogue);

}  // namespace emberdeep::gym
