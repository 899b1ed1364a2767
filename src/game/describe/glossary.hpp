#pragma once

#include "protocol/catalogue.hpp"

namespace emberdeep {

// Fills in the catalogue's words on stats, statuses and terrain, from the rules' own numbers.
void add_glossary(Catalogue& catalogue);

}  // namespace emberdeep
