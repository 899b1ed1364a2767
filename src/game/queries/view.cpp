#include "protocol/view.hpp"

#include "game/combat/attack.hpp"
#include "game/combat/status.hpp"
#include "game/commands/commands.hpp"
#include "game/dungeon/score.hpp"
#include "game/effects/abilities.hpp"
#include "game/game.hpp"
#include "game/items/knowledge.hpp"
#include "game/light/lantern.hpp"
#include "game/light/mending.hpp"
#include "game/light/sight.hpp"
#include "game/monsters/windups.hpp"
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
                .statuses = creature.statuses};
  for (const Stat stat : kAll<Stat>) vitals.stats[stat] = creature.stat(stat);
  return vitals;
}

HeroView view_hero(const World& world) {
  const Creature& hero = world.hero;
  HeroView seen{vitals_of(world, hero)};
  seen.hero_class = world.hero_class;
  seen.lantern = world.inventory.lantern;
  seen.sight = hero.has(Trait::Blind) ? 1 : lantern_radius(world);
  seen.oil = world.inventory.oil;
  seen.max_oil = world.content->dungeon.max_oil;
  seen.reach = hero.reach();
  seen.point_blank = hero.has(Trait::PointBlank);
  seen.mending = hero_mends(world) || heals_by_itself(world, hero);
  seen.has_ember = world.inventory.has_ember;
  seen.gems = world.tally.gems;
  seen.boons = world.inventory.boons;
  for (const AbilityKind kind : abilities_of(world, hero)) {
    seen.abilities.push_back({kind, fatigue_cost(hero, world.content->abilities[kind]),
                              turns_until_ready(world, hero, kind)});
  }
  return seen;
}

MonsterView view_monster(const World& world, const Creature& monster) {
  const Creature& hero = world.hero;
  MonsterView seen{vitals_of(world, monster), monster.id, monster.kind.value_or(MonsterKind{}),
                   monster.brain.mind};
  if (!monster.is_ally()) {
    seen.odds = odds_of(world, hero, monster, melee_strike(world, hero));
    seen.threat = odds_of(world, monster, hero, melee_strike(world, monster));
    const std::optional<Strike> shot = bow_strike(world, hero);
    if (shot && !check(world, command::Fire{monster.at}))
      seen.shot = odds_of(world, hero, monster, *shot);
  }
  seen.might = monster.might;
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

}  // namespace

View view_of(const World& world) {
  const Floor& floor = world.floor;
  View view{.seed = world.seed,
            .rules = world.rules,
            .turn = world.turn,
            .depth = floor.depth,
            .deepest = world.tally.deepest,
            .act = world.content->act_at(floor.depth),
            .state = world.state,
            .score = score_of(world),
            .kills = world.tally.kills - world.tally.unseen_kills,
            .killer = world.killer,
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

  for (const Fixture& fixture : floor.remembered_fixtures)
    view.fixtures.push_back({fixture.at, world.content->fixtures[fixture.kind].id, fixture.state});
  view.pack.reserve(world.inventory.pack.size());
  for (const Carried& carried : world.inventory.pack)
    view.pack.push_back({carried.slot, as_seen(world, carried.item), carried.equipped});
  for (const Disguise& disguise : world.inventory.disguises) {
    if (disguise.known) view.discoveries.push_back({disguise.kind, disguise.look});
  }
  if (!world.choices.empty())
    view.choice = {world.choices.front().question, options_for(world, world.choices.front())};
  return view;
}

}  // namespace emberdeep
