#pragma once

// A shrine turns oil into lasting strength, and gems into oil. It is what makes light cost
// something to a hero who has plenty: every turn under a lower flame is saved towards the next
// offer.

#include <vector>

#include "game/turn/turn.hpp"
#include "protocol/view.hpp"

namespace emberdeep {

// The offers that a new shrine of this kind has on the present floor. They follow from the seed.
std::vector<OfferKind> draw_offers(const World& world, const FixtureDef& shrine);

bool is_live_shrine(const World& world, const Fixture& fixture);
// Whether the offer would do anything for the hero as things are.
bool is_useful(const World& world, OfferKind offer);

// The offer's price in oil, on the present floor and to this hero.
int price_of(const World& world, OfferKind offer);

// What all the hero's gems would give, as far as the lantern has room.
int gem_oil(const World& world);

// Leaving comes first, so that option 0 is always valid. Then the offers, and then the gems.
std::vector<Option> shrine_options(const World& world, Point shrine);
void trade(Turn& turn, Point shrine, const Option& option);

// Going down for the first time ends the floor's shrines, so that climbing back never pays.
void end_shrines(World& world);

}  // namespace emberdeep
