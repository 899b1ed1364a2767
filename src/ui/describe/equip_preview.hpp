#pragma once

#include "ui/model/prose.hpp"
#include "ui/state/knowledge.hpp"

namespace emberdeep::ui {

// What would change if the item were equipped, and if it were enchanted.
Prose describe_equip_preview(const Knowledge& known, const SeenItem& item, bool in_use);

}  // namespace emberdeep::ui
