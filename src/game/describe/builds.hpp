#pragma once

#include "content/content.hpp"
#include "protocol/catalogue.hpp"

namespace emberdeep {

// Fills in the catalogue's boons, families, kits, runes, vows and endings.
void add_builds(const Content& content, Catalogue& catalogue);

}  // namespace emberdeep
