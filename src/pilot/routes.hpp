#pragma once

#include <optional>
#include <vector>

#include "protocol/knowledge.hpp"

namespace emberdeep::pilot {

// Finding ways across the map as the hero knows it. What is dangerous is for the rules to say.

// The cells that a route may cross, with dangers up to `tolerated`. It never includes one that a
// wind-up is about to land on, nor one held by something that will not move.
BitGrid open_ground(const Knowledge& known, Danger tolerated = Danger::None);

// The cells of `ground` that are beside one never seen.
BitGrid frontier(const View& view, const BitGrid& ground);

// Null if the cell is in no vault, arena or guarded room, or in one that the hero has been in.
const Room* unentered_room_at(const View& view, Point cell);
// The cells of `ground` outside each room that `is_shunned`.
BitGrid without_rooms(const View& view, BitGrid ground, const auto& is_shunned) {
  for (const Room& room : view.rooms) {
    if (is_shunned(room) && !room.area.contains(view.hero.at))
      ground -= BitGrid(ground.size(), room.area);
  }
  return ground;
}

// It cannot come to the hero: it is rooted, or something keeps it from acting.
bool stays_put(const Knowledge& known, const MonsterView& monster);

BitGrid enemy_cells(const View& view);
bool is_ember(const SeenItem& item, const Catalogue& catalogue);
bool is_marked(const View& view, Point cell);

// Whether staying in this cell would cost health.
bool is_harmful(const Knowledge& known, Point cell);

std::optional<Command> first_move(const View& view, const std::vector<Point>& path);

// Whether `aim` at `target` would touch it, or `victim` if that is given, and no friend.
bool has_clear_shot(const View& view, Aim aim, Point target, std::optional<Point> victim = {});

}  // namespace emberdeep::pilot
