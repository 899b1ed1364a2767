#include <algorithm>

#include "game/commands/commands.hpp"
#include "game/items/floor_items.hpp"
#include "game/light/sight.hpp"

namespace emberdeep {
namespace {

Failure check_door(const World& world, Point cell) {
  const Floor& floor = world.floor;
  if (floor.map.terrain(cell) != Terrain::OpenDoor)
    return coded_error(Refusal::NoDoor, "There is no open door there.");
  const bool body_seen = std::ranges::any_of(floor.monsters, [&](const Creature& monster) {
    return monster.at == cell && hero_sees(world, monster);
  });
  if (body_seen || holds_anything(world, cell))
    return coded_error(Refusal::Blocked, "Something is in the doorway.");
  return std::nullopt;
}

Result<Point> door_to_close(const World& world, std::optional<Direction> given) {
  Error refusal = coded_error(Refusal::NoDoor, given ? "There is no open door there."
                                                     : "There is no open door beside you.");
  for (const Direction direction : kAll<Direction>) {
    const Point cell = world.hero.at + offset(direction);
    if (given.value_or(direction) != direction) continue;
    const Failure failure = check_door(world, cell);
    if (!failure) return cell;
    if (!failure->is(Refusal::NoDoor)) refusal = *failure;
  }
  return refusal;
}

}  // namespace

Failure check(const World& world, const command::Close& command) {
  const Result<Point> door = door_to_close(world, command.direction);
  return door ? Failure() : door.error();
}

Cost act(Turn& turn, const command::Close& command) {
  Floor& floor = turn.world.floor;
  const Point door = *door_to_close(turn.world, command.direction);
  const bool jammed = floor.occupied.has(door);  // By something unseen.
  if (!jammed) floor.map.set_terrain(door, Terrain::Door);
  turn.tell(jammed ? event::Notice::NothingHappens : event::Notice::DoorClosed);
  return Cost::Action;
}

}  // namespace emberdeep
