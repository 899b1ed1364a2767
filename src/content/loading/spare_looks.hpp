#pragma once

// Each potion, scroll and wand needs a look of its own. Release 0.1.0 had a few over, and its mods
// count on those, but a later game may use them up. So the loader makes a spare look for each kind
// that a mod brings no look for. They are dealt only if the others run out. Yet they are always
// defined, so that a save which holds one still opens once the game has gained looks.

#include "content/loading/drafts.hpp"
#include "model/items.hpp"

namespace emberdeep {

// Adds the spare looks of one category to `looks`.
void add_spare_looks(Category category, const Drafts::ById& items, Drafts::ById& looks);

// Whether a lack of looks is a mod author's mistake. It is only if one mod alone, and also all of
// them together, add more kinds than release 0.1.0 had looks left for.
bool mods_owe_looks(Category category, const Drafts::ById& items, const Drafts::ById& looks);

}  // namespace emberdeep
