#include "game/effects/verbs.hpp"
#include "game/monsters/factions.hpp"
#include "game/monsters/senses.hpp"
#include "game/monsters/windups.hpp"
#include "game/terrain/movement.hpp"
#include "game/terrain/room.hpp"
#include "spatial/distance_map.hpp"
#include "spatial/line.hpp"
#include "spatial/sight.hpp"

namespace emberdeep {
namespace {

constexpr int kTeleportGap = 20;

// The one of the eight ways that is closest to the line between two cells.
Point bearing(Point from, Point to) {
  return from == to ? Point{} : point_along(from, to, 1, Tie::Late) - from;
}

bool can_be_carried_off(const Creature& creature) {
  return creature.alive() && !creature.has(Trait::Boss) && !creature.has(Trait::Rooted);
}

// A jump may cross a chasm, but not end behind bars, from where there would be no way back.
BitGrid landing_ground(const Floor& floor, Point from) {
  return flood(floor.map.layer(Layer::Walkable), from, Ways::Eight);
}

}  // namespace

bool perform(const Casting& casting, const verb::Shove& verb, Creature& subject) {
  if (!subject.alive()) return false;
  if (casting.source.user) provoke(casting.turn, subject, *casting.source.user);
  const Point centre = subject.at == casting.impact ? casting.source.origin : casting.impact;
  const bool beyond =
      distance(casting.source.origin, subject.at) < distance(casting.source.origin, casting.impact);
  return drive(casting.turn, subject, bearing(beyond ? casting.source.origin : centre, subject.at),
               verb.distance, event::Motion::Shoved);
}

bool perform(const Casting& casting, const verb::Pull& verb, Creature& subject) {
  const Point origin = casting.source.origin;
  if (!subject.alive()) return false;
  if (casting.source.user) provoke(casting.turn, subject, *casting.source.user);
  const int steps = std::min(verb.distance, distance(subject.at, origin) - 1);
  return steps > 0 &&
         drive(casting.turn, subject, bearing(subject.at, origin), steps, event::Motion::Pulled);
}

bool perform(const Casting& casting, const verb::Slide& verb, Creature& subject) {
  return subject.alive() && drive(casting.turn, subject, bearing(casting.source.origin, subject.at),
                                  verb.distance, event::Motion::Slid);
}

// A blink must end at least two steps farther from the enemy, so one of distance 1 never works.
bool perform(const Casting& casting, const verb::Blink& verb, Creature& subject) {
  World& world = casting.turn.world;
  const Floor& floor = world.floor;
  std::vector<Point> cells =
      shadowcast(floor.map.layer(Layer::Clear), subject.at, verb.distance).points();
  const Point enemy = subject.is_hero() ? subject.at : target_of(world, subject).at;
  const BitGrid ground = landing_ground(floor, subject.at);
  std::erase_if(cells, [&](Point cell) {
    return !ground.has(cell) || !has_room(floor, cell) || !floor.map.is(cell, Layer::Safe) ||
           distance(cell, enemy) <= distance(subject.at, enemy) + 1;
  });
  if (cells.empty() || !can_be_carried_off(subject)) return false;
  move_creature(casting.turn, subject, casting.luck(subject).pick(cells), event::Motion::Teleport);
  return true;
}

bool perform(const Casting& casting, const verb::Teleport& /*verb*/, Creature& subject) {
  if (!can_be_carried_off(subject)) return false;
  casting.turn.mishaps.teleported |= subject.is_hero();
  const std::optional<Point> cell = random_room(casting.turn.world, subject.at, kTeleportGap);
  if (cell) move_creature(casting.turn, subject, *cell, event::Motion::Teleport);
  return cell.has_value();
}

bool perform(const Casting& casting, const verb::Tumble& /*verb*/, Creature& subject) {
  Turn& turn = casting.turn;
  Creature* user = casting.source.user;
  if (!user || user == &subject || !can_be_carried_off(*user) ||
      !landing_ground(turn.world.floor, user->at).has(subject.at))
    return false;
  const Point beyond = subject.at + bearing(user->at, subject.at);
  if (has_room(turn.world.floor, beyond)) {
    move_creature(turn, *user, beyond, event::Motion::Leap);
  } else if (can_be_carried_off(subject)) {
    swap_places(turn, *user, subject, event::Motion::Teleport);
  } else {
    return false;
  }
  if (!subject.alive() || subject.is_hero() || subject.has(Trait::Boss)) return true;
  if (subject.wise_to.has(Ruse::Tumble)) {
    turn.tell_of(subject, event::Happening::Unfooled);
    return true;
  }
  subject.wise_to.add(Ruse::Tumble);
  subject.stances = {};
  cancel_windup(turn.world, subject);
  subject.brain.mind = Mind::Wandering;
  subject.energy = std::min(subject.energy, -kActionEnergy / 2);
  return true;
}

bool perform(const Casting& casting, const verb::Swap& /*verb*/, Creature& subject) {
  Creature* user = casting.source.user;
  if (!user || user == &subject || !user->alive() || !can_be_carried_off(subject) ||
      !landing_ground(casting.turn.world.floor, user->at).has(subject.at))
    return false;
  swap_places(casting.turn, *user, subject, event::Motion::Teleport);
  return true;
}

bool perform(const Casting& casting, const verb::Leap& /*verb*/, Point /*cell*/) {
  Creature* user = casting.source.user;
  if (!user || !user->alive() || user->at != casting.source.origin) return false;
  const Floor& floor = casting.turn.world.floor;
  std::vector<Point> line = line_of_fire(floor.map.layer(Layer::Clear), user->at, casting.impact,
                                         distance(user->at, casting.impact));
  const BitGrid ground = landing_ground(floor, user->at);
  while (!line.empty() && !(ground.has(line.back()) && has_room(floor, line.back())))
    line.pop_back();
  if (line.empty()) return false;
  move_creature(casting.turn, *user, line.back(), event::Motion::Leap);
  return true;
}

}  // namespace emberdeep
