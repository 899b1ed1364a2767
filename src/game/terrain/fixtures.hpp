#pragma once

#include <string>

#include "game/turn/turn.hpp"

namespace emberdeep {

// content/definitions/fixture_def.hpp says what a fixture is.

void add_fixture(World& world, FixtureKind kind, Point at, std::optional<Item> prize = {});
// Null if the cell has no fixture, or one that has been destroyed.
const Fixture* fixture_at(const World& world, Point cell);

// Null if fire or a spell has changed the cell's terrain, which destroys the fixture.
const FixtureState* state_of(const World& world, const Fixture& fixture);

// False if it is in that state already, or something stands where it would close.
bool set_state(Turn& turn, Fixture& fixture, const std::string& state);

// The same, but it sends no event.
bool change_fixture(World& world, Fixture& fixture, const std::string& state);
// Takes its prize and its offers, and puts it in its last state. The hero knows of that.
void spend_fixture(World& world, Fixture& fixture);

bool responds_to_touch(const World& world, Point cell);
void touch_fixture(Turn& turn, Creature& creature, Point cell);

}  // namespace emberdeep
