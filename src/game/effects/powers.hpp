#pragma once

// A power is an aim and a list of effects. These answer questions about one without running it.

#include <span>

#include "content/content.hpp"
#include "content/definitions/item_def.hpp"
#include "game/state/floor.hpp"
#include "spatial/footprint.hpp"

namespace emberdeep {

bool needs_bow(const Power& power);
bool is_melee(const Power& power);

// The element of the first effect that has one, or force.
Element element_of(std::span<const Effect> effects);

// The oil that the hero must have for these effects: what they are sure to take from their user.
// `on_user` says that they are aimed at the user alone.
int oil_price(const Content& content, std::span<const Effect> effects, bool on_user);
int oil_price(const Content& content, const Power& power);

// What an item does when thrown. It may do nothing but fly.
Power thrown_power(const ItemDef& item, int bonus);

// What `aim` touches on this floor, where walls and creatures may be in the way.
inline Footprint footprint_on(const Floor& floor, Aim aim, Point from, Point target) {
  return footprint(floor.map.layer(Layer::Clear), floor.occupied, aim, from, target);
}

}  // namespace emberdeep
