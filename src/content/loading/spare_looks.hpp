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

// Whether the mods have more kinds than release 0.1.0 left looks for, both together and one alone.
// Only then is a lack of looks their authors' mistake.
bool mods_owe_looks(Category category, const Drafts::ById& items, const Drafts::ById& looks);

}  // namespace emberdeep
