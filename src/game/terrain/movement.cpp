#include "game/terrain/movement.hpp"

#include "game/combat/blame.hpp"
#include "game/combat/status.hpp"
#include "game/effects/reactions.hpp"
#include "game/light/sight.hpp"
#include "game/monsters/windups.hpp"
#include "game/terrain/danger.hpp"
#include "game/terrain/elements.hpp"
#include "game/terrain/ground.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep {
namespace {

bool refuses_to_go(const World& world, const Creature& creature, Point to) {
  const bool beaches = creature.has(Trait::Aquatic) && is_wading(world, creature) &&
                       !world.floor.map.is(to, Quality::Wet);
  return beaches || creature.has(Trait::Rooted);
}

void break_door(Turn& turn, const Creature& creature, Point door) {
  turn.world.floor.map.set_terrain(door, Terrain::Floor);
  look_around(turn.world);
  turn.tell_at(door, event::Befell{turn.who(creature), event::Happening::BreaksDoor});
}

// Moves it and tells of that, leaving `occupied` and the ground to the caller.
void relocate(Turn& turn, Creature& creature, Point to, event::Motion motion) {
  World& world = turn.world;
  const Point from = creature.at;
  const Who before = turn.who(creature);
  creature.at = to;
  if (creature.is_hero()) look_around(world);

  if (hero_sees(world, creature)) {
    const bool hidden_origin = before.id != creature.id && motion == event::Motion::Teleport;
    turn.tell(event::Moved{turn.who(creature), hidden_origin ? to : from, motion});
  } else if (before.id == creature.id && motion != event::Motion::Walk) {
    turn.tell(event::Moved{before, from, motion});
  }
  if (motion == event::Motion::Walk) return;
  lay_blame(turn, creature);
  creature.brain.route.clear();
  creature.brain.lurking = false;
  cancel_windup(world, creature);
  break_free(turn, creature);
}

}  // namespace

void move_creature(Turn& turn, Creature& creature, Point to, event::Motion motion) {
  BitGrid& occupied = turn.world.floor.occupied;
  const Point from = creature.at;
  occupied.remove(from);
  occupied.add(to);
  relocate(turn, creature, to, motion);
  meet_ground(turn, creature, motion == event::Motion::Teleport ? to : from);
}

void swap_places(Turn& turn, Creature& first, Creature& second, event::Motion motion) {
  const Point first_cell = first.at;
  const Point second_cell = second.at;
  relocate(turn, first, second_cell, motion);
  relocate(turn, second, first_cell, motion);
  const bool walked = motion == event::Motion::Walk;
  meet_ground(turn, first, walked ? first_cell : first.at);
  meet_ground(turn, second, walked ? second_cell : second.at);
}

void clamber_out(Turn& turn, Creature& creature) {
  const Floor& floor = turn.world.floor;
  const BitGrid& walkable = floor.map.layer(Layer::Walkable);
  const BitGrid room = safe_room(floor);
  const BitGrid heros_side = flood(floor.map.layer(Layer::Safe), turn.world.hero.at, Ways::Eight);
  std::vector<Point> way = path_to_nearest(walkable, creature.at, room & heros_side, kMaxRadius);
  if (way.empty()) way = path_to_nearest(walkable, creature.at, room);
  if (way.empty()) return;
  turn.tell_of(creature, event::Happening::Clambers);
  move_creature(turn, creature, way.back(), event::Motion::Leap);
}

bool can_make_way(const World& world, const Creature& creature, Point to) {
  return creature.can(Activity::Step) && !refuses_to_go(world, creature, to);
}

void walk(Turn& turn, Creature& creature, Point to) {
  World& world = turn.world;
  if (world.floor.map.terrain(to) == Terrain::Door) {
    if (creature.has(Trait::Doorless)) {
      if (!creature.is_hero() && creature.brain.mind == Mind::Hunting)
        break_door(turn, creature, to);
      return;
    }
    world.floor.map.set_terrain(to, Terrain::OpenDoor);
    turn.tell_at(to, event::Noted{event::Notice::DoorOpened});
    look_around(world);
    // A hunter goes straight through, or shutting the door again would hold it off for ever.
    if (creature.is_hero() || creature.brain.mind != Mind::Hunting) return;
  }
  if (!creature.can(Activity::Step)) {
    turn.tell_of(creature, event::Happening::Struggles);
  } else if (has_room(world.floor, to) && !refuses_to_go(world, creature, to)) {
    const Point from = creature.at;
    move_creature(turn, creature, to, event::Motion::Walk);
    react_at(turn, creature, Trigger::Step, from);
  }
}

bool drive(Turn& turn, Creature& creature, Point way, int steps, event::Motion motion) {
  if (creature.immovable() || way == Point{}) return false;
  const Floor& floor = turn.world.floor;
  Point end = creature.at;
  bool snagged = false;
  for (; steps > 0 && !snagged && has_room(floor, end + way); --steps) {
    end = end + way;
    snagged = danger_to(turn.world, creature, floor.map[end].cleared()) != Danger::None;
  }

  const bool moved = end != creature.at;
  if (moved) move_creature(turn, creature, end, motion);
  if (steps == 0 || snagged || !can_topple(turn.world, end + way)) return moved;
  topple(turn, end + way, way);
  meet_cloud(turn, creature, Element::Fire);
  return true;
}

}  // namespace emberdeep
