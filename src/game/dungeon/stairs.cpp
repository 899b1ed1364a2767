#include "game/dungeon/stairs.hpp"

#include "base/algorithms.hpp"
#include "game/combat/harm.hpp"
#include "game/dungeon/boons.hpp"
#include "game/effects/reactions.hpp"
#include "game/light/oil.hpp"
#include "game/light/sight.hpp"
#include "game/monsters/brain.hpp"
#include "game/monsters/factions.hpp"
#include "game/monsters/pathing.hpp"
#include "game/monsters/spawn.hpp"
#include "game/places/shrines.hpp"
#include "game/state/profile.hpp"
#include "game/state/state_hash.hpp"
#include "game/terrain/fixtures.hpp"
#include "game/terrain/ground.hpp"
#include "game/terrain/room.hpp"
#include "mapgen/floor_plan.hpp"

namespace emberdeep {
namespace {

constexpr int kElbowRoom = 12;

bool follows(const World& world, const Creature& monster) {
  const bool held = monster.has(Trait::Rooted) || monster.has(Trait::Aquatic) ||
                    monster.has(Trait::Sentinel) || !monster.can(Activity::Step) ||
                    is_held_by_gaze(world, monster);
  return hunts_hero(monster) && !held && distance(monster.at, world.hero.at) <= kFollowingRange &&
         world.sight.line.has(monster.at) &&
         can_reach(world, monster, world.hero.at, kFollowingRange);
}

// Puts the floor away, and returns the monsters that come along.
std::vector<Creature> leave_floor(World& world, bool by_stairs) {
  Floor& floor = world.floor;
  std::vector<Creature> followers;
  for (const Creature& monster : std::exchange(floor.monsters, {})) {
    if (by_stairs && follows(world, monster)) {
      followers.push_back(monster);
      floor.occupied.remove(monster.at);
    } else {
      floor.monsters.push_back(monster);
    }
  }
  floor.occupied.remove(world.hero.at);
  floor.windups.clear();
  floor.left_turn = world.turn;
  floor.digest = digest_of(floor, world.content->numbering);
  world.other_floors.push_back(std::move(floor));
  return followers;
}

void recover_meanwhile(World& world) {
  const int away = world.turn - world.floor.left_turn;
  for (Creature& monster : world.floor.monsters) {
    recover_hp(monster, away);
    monster.fatigue = std::max(0, monster.fatigue - away);
    for (const auto& [status, turns] : Statuses(monster.statuses)) {
      // One that levitates comes down only once the ground can meet it.
      const int least = world.content->statuses[status].perks.traits.has(Trait::Flying) ? 1 : 0;
      monster.statuses.set(status, std::max(least, turns - away));
    }
    refresh_profile(world, monster);
  }
}

// The stairs that the hero is on close the other way down. A fall takes the first that is left.
std::optional<RouteKind> choose_way(World& world) {
  Floor& floor = world.floor;
  if (floor.ways.empty()) return std::nullopt;
  const WayDown* underfoot = find_by(floor.ways, &WayDown::at, world.hero.at);
  const WayDown taken = underfoot ? *underfoot : floor.ways.front();
  for (const WayDown& way : std::exchange(floor.ways, {taken})) {
    if (way == taken) continue;
    floor.map.set_terrain(way.at, Terrain::Floor);
    if (floor.memory.is(way.at, Layer::Known)) floor.memory.set_terrain(way.at, Terrain::Floor);
  }
  floor.goal = taken.at;
  return taken.route;
}

// What the hero gains by reaching a depth for the first time.
void grow(World& world, event::Arrived& arrival) {
  const Content& content = *world.content;
  arrival.hp_gained = content.classes[world.hero_class].hp_per_floor;
  world.hero.max_hp += arrival.hp_gained;
  world.hero.hp += arrival.hp_gained;

  // This gives whatever is still owed for all acts so far, so that an old save, from when acts gave
  // no stamina, catches up.
  int owed = -world.tally.stamina_gained;
  for (const ActDef& act : content.acts) owed += act.first_depth <= arrival.depth ? act.stamina : 0;
  arrival.stamina_gained = std::max(0, owed);
  world.hero.own_stamina += arrival.stamina_gained;
  world.tally.stamina_gained += arrival.stamina_gained;

  const int least_oil = std::min(floor_oil_of(world), content.dungeon.max_oil);
  arrival.oil_gained = std::max(0, least_oil - world.inventory.oil);
  world.inventory.oil += arrival.oil_gained;
}

void land_lantern(Turn& turn) {
  std::optional<Point>& lantern = turn.world.inventory.lantern_at;
  lantern = nearest_room(turn.world.floor, turn.world.hero.at, kElbowRoom);
  look_around(turn.world);
  turn.tell(event::Notice::LanternLands);
}

void open_floor(World& world, int depth, std::optional<RouteKind> route) {
  const auto kept = std::ranges::find(world.other_floors, depth, &Floor::depth);
  if (kept == world.other_floors.end()) {
    generate_floor(world, depth, route);
    return;
  }
  world.floor = std::move(*kept);
  world.other_floors.erase(kept);
  recover_meanwhile(world);
}

void land_hero(World& world, event::Passage passage) {
  Floor& floor = world.floor;
  Point cell = passage == event::Passage::Up ? floor.goal : floor.start;
  if (passage == event::Passage::Fall)
    cell = random_room(world, floor.goal, kElbowRoom).value_or(cell);

  // Whoever stands on the stairs makes way, or is crushed if there is nowhere to go.
  const auto squatter = std::ranges::find(floor.monsters, cell, &Creature::at);
  if (squatter != floor.monsters.end()) {
    if (const std::optional<Point> aside = nearest_room(floor, cell, kElbowRoom)) {
      squatter->at = *aside;
      floor.occupied.add(*aside);
    } else {
      floor.monsters.erase(squatter);
    }
  }
  world.hero.at = cell;
  world.hero.energy = kActionEnergy;
  for (const auto& [status, turns] : Statuses(world.hero.statuses)) {
    if (world.content->statuses[status].perks.forbids.has(Activity::Step))
      world.hero.statuses.set(status, 0);
  }
  refresh_profile(world, world.hero);
  floor.occupied.add(cell);
  look_around(world);
}

void land_follower(Turn& turn, Creature follower) {
  World& world = turn.world;
  const std::optional<Point> cell = nearest_room(world.floor, world.hero.at, kElbowRoom);
  if (!cell) return;
  follower.at = *cell;
  follower.brain = {.post = *cell};
  set_mind(world, follower, Mind::Hunting);
  world.floor.occupied.add(*cell);
  turn.tell_of(world.floor.monsters.emplace_back(std::move(follower)), event::Happening::Follows);
}

}  // namespace

void generate_floor(World& world, int depth, std::optional<RouteKind> route) {
  FloorPlan plan = plan_floor(*world.content, world.seed, depth, {}, route);
  const Size size = plan.map.size();
  world.floor = {.depth = depth,
                 .route = route,
                 .start = plan.start,
                 .goal = plan.goal,
                 .exit = plan.exit,
                 .ways = std::move(plan.ways),
                 .rooms = std::move(plan.rooms),
                 .map = std::move(plan.map),
                 .memory = TileMap(size, Terrain::Unknown, world.content->terrain_facts),
                 .occupied = BitGrid(size)};
  for (const auto& [kind, at, mind, faction] : plan.monsters) {
    Creature& monster = add_monster(world, make_monster(world, kind, at, depth));
    monster.allegiance = faction;
    set_mind(world, monster, mind);
  }
  for (auto& [kind, area, marks] : plan.vaults)
    world.floor.vaults.push_back({kind, area, std::move(marks)});
  for (const auto& [kind, at, prize] : plan.fixtures) add_fixture(world, kind, at, prize);
  for (const auto& [item, at] : plan.items) world.floor.items.push_back({item, at});
}

void change_floor(Turn& turn, event::Passage passage) {
  World& world = turn.world;
  const bool down = passage != event::Passage::Up;
  const int depth = world.floor.depth + (down ? 1 : -1);
  const bool deeper = depth > world.tally.deepest;
  event::Arrived arrival{depth, passage, deeper};
  if (deeper) grow(world, arrival);
  turn.left_floor = true;
  // A forecast cannot know the next floor, so it plays only what gear and boons do on arriving.
  if (world.rehearsal) {
    if (deeper) react(turn, world.hero, Trigger::Descend);
    return;
  }

  const std::optional<RouteKind> route = down ? choose_way(world) : std::nullopt;
  if (deeper) end_shrines(world);
  const std::vector<Creature> followers = leave_floor(world, passage != event::Passage::Fall);
  const bool lantern_follows = std::exchange(world.inventory.lantern_at, {}).has_value();
  open_floor(world, depth, route);
  land_hero(world, passage);
  arrival.route = world.floor.route;
  turn.tell(arrival);
  if (lantern_follows) land_lantern(turn);
  for (const Creature& follower : followers) land_follower(turn, follower);
  if (!deeper) return;
  world.tally.deepest = depth;
  offer_boons(world, depth);
  react(turn, world.hero, Trigger::Descend);
}

void fall_if_unsupported(Turn& turn) {
  World& world = turn.world;
  Creature& hero = world.hero;
  if (!world.floor.map.is(hero.at, Quality::Pit) || hero.airborne()) return;
  if (world.floor.depth == turn.content.last_depth()) return;
  turn.mishaps.hazards.push_back(
      {hero.at, HazardSource::Terrain, Danger::Fall, world.floor.map.terrain(hero.at)});
  turn.tell_of(hero, event::Happening::Falls);
  change_floor(turn, event::Passage::Fall);
  ++world.turn;
  hurt(turn, hero, std::max(1, hero.max_hp / kFallShare), Element::Force,
       {nullptr, {"fall", "a fall"}, true});
}

}  // namespace emberdeep
