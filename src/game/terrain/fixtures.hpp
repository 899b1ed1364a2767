#pragma once

#include <string>

#include "game/turn/turn.hpp"

namespace emberdeep {

// content/definitions/fixture_def.hpp says what a fixture is.

void add_fixture(World& world, FixtureKind kind, Point at, std::optional<Item> prize = {});
// Null if there is none, or it has come to an end.
const Fixture* fixture_at(const World& world, Point cell);

// Its state, unless fire or a spell has since changed the cell, which is the end of it.
const FixtureState* state_of(const World& world, const Fixture& fixture);

// False if it is in that state already, or something stands where it would close.
bool set_state(Turn& turn, Fixture& fixture, const std::string& state);

// The same, with nothing told.
bool change_fixture(World& world, Fixture& fixture, const std::string& state);
// Takes its prize and its offers, and puts it in its last state. The hero knows of that.
void spend_fixture(World& world, Fixture& fixture);

bool responds_to_touch(const World& world, Point cell);
void touch_fixture(Turn& turn, Creature& creature, Point cell);

}  // namespace emberdeep
