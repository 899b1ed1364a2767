#pragma once

#include <vector>

#include "ui/screens/common/menu.hpp"
#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

bool is_better_thrown(const Knowledge& known, const SeenItem& item);

// Its rows are ActionVerb::PickItem, and each opens a menu of that item's verbs.
// As a grid, it opens on the first thing that is not worn.
Response open_pack(const Knowledge& known, bool as_grid);
// What can be done with an item: some of Use, Equip, Unequip, Throw and Drop.
std::vector<ActionVerb> item_verbs(const Knowledge& known, const PackEntry& carried);

Response pick_missile(const Knowledge& known);
Response throw_item(const Knowledge& known, int slot);
Response use_item(const Knowledge& known, int slot);

// A row that shows a carried item, for any menu that asks for one.
MenuItem pack_item(const Knowledge& known, const PackEntry& carried, Handler handler);

}  // namespace emberdeep::ui
