#pragma once

#include "content/content.hpp"
#include "protocol/catalogue.hpp"

namespace emberdeep {

// Fills in the catalogue's routes, vaults, offers and sides.
void add_places(const Content& content, Catalogue& catalogue);

}  // namespace emberdeep
