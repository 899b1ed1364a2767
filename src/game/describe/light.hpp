#pragma once

#include "content/content.hpp"
#include "protocol/catalogue.hpp"

namespace emberdeep {

// Fills in the catalogue's words and numbers on the lantern.
void add_flames(const Content& content, Catalogue& catalogue);

// Whether light or the dark changes how the monster fights.
bool has_light_rule(const Content& content, const MonsterDef& monster);

}  // namespace emberdeep
