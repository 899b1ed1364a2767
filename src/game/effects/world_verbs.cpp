#include "game/effects/verbs.hpp"
#include "game/monsters/senses.hpp"
#include "game/monsters/spawn.hpp"
#include "game/monsters/windups.hpp"
#include "game/terrain/elements.hpp"
#include "game/terrain/fixtures.hpp"
#include "game/terrain/ground.hpp"
#include "game/terrain/room.hpp"
#include "mapgen/cells.hpp"

namespace emberdeep {
namespace {

constexpr int kSummoningRange = 3;
constexpr int kSmallestHalf = 2;
// The loader refuses abilities that invoke each other so deeply. But the ground can start one list
// of effects in the midst of another, which the loader cannot foresee.
constexpr int kDeepestInvoking = 256;

// The cells that will be safe once fire and drifting gas have passed.
BitGrid lasting_ground(const TileMap& map) {
  BitGrid ground = map.layer(Layer::Safe);
  for (const Point cell : map.layer(Layer::Restless).points())
    ground.set(cell, map.terrains().is_safe({map[cell].terrain}));
  return ground;
}

int living_summons(const World& world, const Creature& summoner) {
  return static_cast<int>(std::ranges::count_if(world.floor.monsters, [&](const Creature& monster) {
    return monster.alive() && monster.summoner == summoner.id;
  }));
}

}  // namespace

bool perform(const Casting& casting, const verb::Ignite& /*verb*/, Point cell) {
  return ignite(casting.turn, cell);
}

bool perform(const Casting& casting, const verb::Gas& /*verb*/, Point cell) {
  return release_gas(casting.turn, cell);
}

bool perform(const Casting& casting, const verb::Spread& verb, Point cell) {
  // Such terrain lasts, so a monster's must not cut the hero off from the way on.
  const bool bars_the_way = casting.turn.content.terrains[verb.terrain].is(Quality::Swallows);
  if (bars_the_way && casting.source.user && !casting.by_hero() &&
      !mapgen::can_walk_round(lasting_ground(casting.turn.world.floor.map), cell)) {
    return false;
  }
  return spread_terrain(casting.turn, cell, verb.terrain);
}

bool perform(const Casting& casting, const verb::Noise& verb, Point cell) {
  if (distance(cell, casting.turn.world.hero.at) <= verb.distance)
    casting.turn.tell(event::Notice::Din);
  make_noise(casting.turn, cell, verb.distance);
  return true;
}

bool perform(const Casting& casting, const verb::Invoke& verb, Point cell) {
  const Power& power = casting.turn.content.abilities[verb.ability].power;
  Source source = casting.source;
  if (power.aim.shape == Shape::Self) source.origin = cell;
  Turn& turn = casting.turn;
  if (turn.invoking == kDeepestInvoking) return false;
  ++turn.invoking;
  const bool seen = unleash(turn, source, power.aim, power.effects, cell);
  --turn.invoking;
  return seen;
}

bool perform(const Casting& casting, const verb::Switch& verb, Point cell) {
  bool switched = false;
  for (Fixture& fixture : casting.turn.world.floor.fixtures) {
    if (fixture.kind == verb.fixture && distance(fixture.at, cell) <= verb.distance)
      switched |= set_state(casting.turn, fixture, verb.state);
  }
  return switched;
}

bool perform(const Casting& casting, const verb::Summon& verb, Point cell) {
  Turn& turn = casting.turn;
  const Creature* user = casting.source.user;
  bool summoned = false;
  for (int left = Luck(turn.world).roll(verb.count); left > 0; --left) {
    if (user && living_summons(turn.world, *user) >= kMostSummoned) break;
    Creature* monster = spawn_near(turn.world, verb.monster, cell, kSummoningRange);
    if (!monster) break;
    if (user) monster->summoner = user->id;
    monster->allegiance = verb.faction.value_or(user ? user->faction() : monster->allegiance);
    turn.tell_of(*monster, event::Happening::Appears);
    summoned = true;
  }
  return summoned;
}

bool perform(const Casting& casting, const verb::Become& verb, Creature& subject) {
  Turn& turn = casting.turn;
  World& world = turn.world;
  if (subject.is_hero() || (subject.has(Trait::Boss) && &subject != casting.source.user))
    return false;
  // A dead monster can change shape only by its own reaction to dying.
  if (!subject.alive() && &subject != casting.source.user) return false;
  // A corpse cannot rise where something has since stepped, nor out of lava.
  if (!subject.alive() &&
      (!has_room(world.floor, subject.at) || world.floor.map.is(subject.at, Quality::Hot)))
    return false;

  turn.tell_of(subject, event::Transformed{turn.who(subject), verb.monster});
  cancel_windup(world, subject);
  Creature changed = make_monster(world, verb.monster, subject.at, world.floor.depth);
  changed.id = subject.id;
  changed.summoner = subject.summoner;
  changed.allegiance = subject.allegiance;
  changed.loot = std::move(subject.loot);
  changed.exposed_until = subject.exposed_until;
  changed.blames_hero = subject.blames_hero;
  changed.wise_to = subject.wise_to;
  changed.newcomer = subject.newcomer;
  changed.brain.lurking = false;
  subject = std::move(changed);
  world.floor.occupied.add(subject.at);
  meet_ground(turn, subject);
  return true;
}

bool perform(const Casting& casting, const verb::Split& /*verb*/, Creature& subject) {
  Turn& turn = casting.turn;
  if (!subject.kind || subject.hp < 2 * kSmallestHalf) return false;
  Creature* half = spawn_near(turn.world, *subject.kind, subject.at, 1);
  if (!half) return false;
  // The maximum is shared out too, so that no healing lets it split without end.
  half->max_hp = half->hp = subject.hp / 2;
  subject.max_hp = subject.hp -= half->hp;
  half->might = subject.might;
  half->allegiance = subject.allegiance;
  turn.tell_of(subject, event::Happening::Splits);
  return true;
}

}  // namespace emberdeep
