#pragma once

#include <span>

#include "content/definitions/item_def.hpp"

namespace emberdeep {

bool needs_bow(const Power& power);
bool is_melee(const Power& power);

// That of its first effect which has one.
Element element_of(std::span<const Effect> effects);

// What an item does when thrown. It may do nothing but fly.
Power thrown_power(const ItemDef& item, int bonus);

}  // namespace emberdeep
