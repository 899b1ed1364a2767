#pragma once

#include "protocol/catalogue.hpp"

namespace emberdeep {

// Fills in the catalogue's words on the stats.
void add_glossary(Catalogue& catalogue);

}  // namespace emberdeep
