#include "protocol/view.hpp"

#include "game/combat/attack.hpp"
#include "game/combat/breath.hpp"
#include "game/combat/status.hpp"
#include "game/commands/commands.hpp"
#include "game/dungeon/boons.hpp"
#include "game/dungeon/score.hpp"
#include "game/effects/abilities.hpp"
#include "game/game.hpp"
#include "game/items/knowledge.hpp"
#include "game/light/hearing.hpp"
#include "game/light/lantern.hpp"
#include "game/light/light.hpp"
#include "game/light/mending.hpp"
#include "game/light/oil.hpp"
#include "game/light/sight.hpp"
#include "game/monsters/bait.hpp"
#include "game/monsters/windups.hpp"
#include "game/places/shrines.hpp"
#include "game/places/vaults.hpp"
#include "game/queries/answers.hpp"
#include "game/state/profile.hpp"
#include "game/turn/choices.hpp"

namespace emberdeep {
namespace {

Vitals vitals_of(const World& world, const Creature& creature) {
  Vitals vitals{.at = creature.at,
                .hp = creature.hp,
                .max_hp = creature.max_hp,
                .fatigue = creature.fatigue,
                .stamina = creature.stamina(),
                .armour = creature.armour(),
                .damage = melee_strike(world, creature).damage,
                .speed = creature.speed(),
                .statuses = creature.statuses,
                .lit = is_lit(world, creature)};
  for (const Stat stat : kAll<Stat>) vitals.stats[stat] = creature.stat(stat);
  return vitals;
}

HeroView view_hero(const World& world) {
  const Creature& hero = world.hero;
  HeroView seen{vitals_of(world, hero)};
  seen.hero_class = world.hero_class;
  seen.kit = world.kit;
  seen.lantern = world.inventory.has_ember ? Lantern::Open : world.inventory.lantern;
  seen.sight = hero.has(Trait::Blind) ? 1 : sight_radius(world);
  seen.flame = world.inventory.flame();
  seen.last_flame = world.inventory.last_flame();
  seen.lantern_at = world.inventory.lantern_at;
  seen.purse = purse_of(world);
  seen.oil = world.inventory.oil;
  seen.max_oil = world.content->dungeon.max_oil;
  seen.reach = hero.reach();
  seen.point_blank = hero.has(Trait::PointBlank);
  seen.mending = hero_mends(world) || heals_by_itself(world, hero);
  seen.healing_flame = healing_flame(world);
  seen.last_deed = hero.last_deed;
  seen.has_ember = world.inventory.has_ember;
  seen.gems = world.tally.gems;
  seen.boons = world.inventory.boons;
  for (const AbilityKind kind : abilities_of(world, hero)) {
    seen.abilities.push_back({kind, fatigue_cost(hero, world.content->abilities[kind]),
                              turns_until_ready(world, hero, kind),
                              damage_of(hero, world.content->abilities[kind])});
  }
  return seen;
}

// The odds of its next blow, with the hero's guard up or down.
Odds threat_of(const World& world, const Creature& monster, bool guarded) {
  const Strike strike =
      monster.is(Stance::Heaving) ? heave_strike(world, monster) : melee_strike(world, monster);
  if (!guarded) return odds_of(world, monster, world.hero, strike);
  Creature hero = world.hero;
  hero.stances.add(Stance::Guarding);
  hero.last_deed = Deed::Guard;
  return odds_of(world, monster, hero, strike);
}

MonsterView view_monster(const World& world, const Creature& monster) {
  const Creature& hero = world.hero;
  MonsterView seen{vitals_of(world, monster), monster.id, monster.kind.value_or(MonsterKind{}),
                   monster.brain.mind};
  if (!monster.is_ally()) {
    seen.odds = odds_of(world, hero, monster, melee_strike(world, hero));
    seen.threat = threat_of(world, monster, false);
    seen.hindered = is_hindered(world, monster, hero);
    if (breath_counts(world) && hero.can(Activity::Heave))
      seen.heave = odds_of(world, hero, monster, heave_strike(world, hero));
    if (breath_counts(world) && hero.can(Activity::Guard))
      seen.guarded = threat_of(world, monster, true);
    const std::optional<Strike> shot = bow_strike(world, hero);
    if (shot && !check(world, command::Fire{monster.at}))
      seen.shot = odds_of(world, hero, monster, *shot);
  }
  seen.might = monster.might;
  seen.reach = monster.reach();
  seen.stances = monster.stances;
  seen.side = monster.allegiance;
  seen.quarrelling = !monster.unaware() && !monster.is_ally() && monster.brain.target;
  seen.lured = is_lured(world, monster);
  seen.wise_to = monster.wise_to;
  if (const Windup* windup = windup_of(world, monster)) seen.winding_up = windup->ability;
  return seen;
}

std::vector<MonsterView> view_monsters(const World& world, bool allies) {
  std::vector<MonsterView> seen;
  for (const Creature& monster : world.floor.monsters) {
    if (monster.is_ally() == allies && hero_sees(world, monster))
      seen.push_back(view_monster(world, monster));
  }
  std::ranges::sort(seen, {}, [&](const MonsterView& monster) {
    return std::pair(remoteness(world.hero.at, monster.at), monster.id);
  });
  return seen;
}

std::vector<WindupCell> view_windups(const World& world) {
  std::vector<WindupCell> marks;
  for (const Windup& windup : world.floor.windups) {
    for (const Point cell : windup.cells) {
      if (world.sight.visible.has(cell))
        marks.push_back({cell, std::max(1, windup.due - world.actions)});
    }
  }
  return marks;
}

FixtureView view_fixture(const World& world, const Fixture& fixture) {
  const FixtureDef& def = world.content->fixtures[fixture.kind];
  FixtureView seen{fixture.at, def.id, fixture.state};
  if (fixture.prize) {
    seen.prize = as_named(*world.content, *fixture.prize);
    seen.gives = def.state(fixture.state) && def.state(fixture.state)->gives;
  }
  if (is_live_shrine(world, fixture)) seen.gem_oil = gem_oil(world);
  for (const OfferKind kind : fixture.offers) {
    seen.offers.push_back({kind, price_of(world, kind), is_useful(world, kind)});
  }
  return seen;
}

bool knows_any_of(const TileMap& memory, Rect area) {
  const BitGrid& walkable = memory.layer(Layer::Walkable);
  constexpr int kRun = 32;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); x += kRun) {
      const std::uint64_t within = (std::uint64_t{1} << std::min(kRun, area.right() - x)) - 1;
      if ((walkable.run_from({x, y}) & within) != 0) return true;
    }
  }
  return false;
}

void view_places(const World& world, View& view) {
  const Floor& floor = world.floor;
  view.route = floor.route;
  view.fixtures.reserve(floor.remembered_fixtures.size());
  for (const Fixture& fixture : floor.remembered_fixtures)
    view.fixtures.push_back(view_fixture(world, fixture));
  std::ranges::sort(view.fixtures, {}, &FixtureView::at);
  view.ways = ways_seen(floor);
  view.rooms = rooms_seen(floor);
  for (const Vault& vault : floor.vaults) {
    if (vault.was_entered()) view.vaults.push_back(view_of(world, vault));
  }
}

// The View promises keystones only where a boss could give them. A scenario's floor, such as the
// tutorial's, has no boss unless one was drawn on it.
bool may_hold_boss(const Floor& floor) {
  return !floor.from_scenario || std::ranges::any_of(floor.monsters, [](const Creature& monster) {
    return monster.has(Trait::Boss);
  });
}

}  // namespace

std::vector<WayDown> ways_seen(const Floor& floor) {
  std::vector<WayDown> ways;
  std::ranges::copy_if(floor.ways, std::back_inserter(ways),
                       [&](const WayDown& way) { return floor.memory.is(way.at, Layer::Known); });
  return ways;
}

std::vector<Room> rooms_seen(const Floor& floor) {
  std::vector<Room> rooms;
  std::ranges::copy_if(floor.rooms, std::back_inserter(rooms),
                       [&](const Room& room) { return knows_any_of(floor.memory, room.area); });
  return rooms;
}

View view_of(const World& world) {
  const Floor& floor = world.floor;
  View view{.seed = world.seed,
            .rules = world.rules,
            .vow = world.vow,
            .turn = world.turn,
            .depth = floor.depth,
            .deepest = world.tally.deepest,
            .act = world.content->act_at(floor.depth),
            .state = world.state,
            .score = score_of(world),
            .kills = world.tally.kills - world.tally.unseen_kills,
            .killer = world.killer,
            .ending = world.ending,
            .keystones_await = keystones_await(world) && may_hold_boss(floor),
            .turns_on_floor = floor.turns_spent,
            .quiet_turns = world.turn - world.last_blow_turn,
            .hero = view_hero(world),
            .map = floor.memory,
            .visible = world.sight.visible,
            .glow = world.sight.glow & world.sight.visible,
            .monsters = view_monsters(world, false),
            .allies = view_monsters(world, true),
            .items = items_as_seen(world, floor),
            .windups = view_windups(world)};

  for (const Point cell : world.sight.heard) {
    const Creature* source = creature_at(world, cell);
    view.heard.push_back({cell, source && !makes_sound(*source)});
  }
  view_places(world, view);
  view.pack.reserve(world.inventory.pack.size());
  for (const Carried& carried : world.inventory.pack)
    view.pack.push_back({carried.slot, as_seen(world, carried.item), carried.equipped});
  view.discoveries.reserve(world.inventory.disguises.size());
  for (const Disguise& disguise : world.inventory.disguises) {
    if (disguise.known) view.discoveries.push_back({disguise.kind, disguise.look});
  }
  if (!world.choices.empty()) {
    const PendingChoice& choice = world.choices.front();
    view.choice = {choice.question, options_for(world, choice), choice.rune};
  }
  return view;
}

}  // namespace emberdeep
