#pragma once

#include "content/content.hpp"
#include "protocol/catalogue.hpp"

namespace emberdeep {

// Fills in the catalogue's terrains, statuses and elements, and its words on fire and gas.
void add_physics(const Content& content, Catalogue& catalogue);

}  // namespace emberdeep
