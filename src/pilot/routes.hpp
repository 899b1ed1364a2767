#pragma once

// Finding ways across the map as the hero knows it.

#include <optional>
#include <vector>

#include "protocol/catalogue.hpp"
#include "protocol/command.hpp"
#include "protocol/view.hpp"

namespace emberdeep::pilot {

// How much a route may put up with.
enum class Daring : std::uint8_t {
  Safe,
  Wet,       // Also water, webs, gas and traps: a nuisance, not a death.
  Reckless,  // Also fire and lava.
};

// The cells that a route may cross. Never a marked cell, a chasm or a monster that stays put.
BitGrid open_ground(const View& view, const Catalogue& catalogue, Daring daring = Daring::Safe);

// The cells of `ground` that are beside one never seen.
BitGrid frontier(const View& view, const BitGrid& ground);

// The cells of `ground` that hold something worth the walk, and that there is room for.
BitGrid loot(const View& view, const Catalogue& catalogue, const BitGrid& ground);

bool has_room_for(const View& view, const SeenItem& item);
bool is_ember(const SeenItem& item, const Catalogue& catalogue);
bool is_marked(const View& view, Point cell);

// Whether staying in this cell would cost health.
bool is_harmful(const View& view, Point cell);

std::optional<Command> first_move(const View& view, const std::vector<Point>& path);

// Whether `aim` at `target` would touch it, or `victim` if that is given, and not the hero.
bool has_clear_shot(const View& view, Aim aim, Point target, std::optional<Point> victim = {});

}  // namespace emberdeep::pilot
