#include "game/dungeon/stairs.hpp"
#include "game/game.hpp"
#include "game/items/knowledge.hpp"
#include "game/items/pack.hpp"
#include "game/light/lantern.hpp"
#include "game/light/sight.hpp"
#include "game/monsters/brain.hpp"
#include "game/monsters/spawn.hpp"
#include "game/state/profile.hpp"
#include "game/terrain/fixtures.hpp"
#include "mapgen/floor_plan.hpp"

namespace emberdeep {
namespace {

void override_stats(Creature& creature, const Overrides& overrides) {
  const int by_depth = creature.kind ? creature.own_stamina - stamina_from(creature.stats) : 0;
  for (const Stat stat : kAll<Stat>)
    creature.stats[stat] = overrides.stats[stat].value_or(creature.stats[stat]);
  creature.own_stamina = overrides.stamina.value_or(stamina_from(creature.stats) + by_depth);
  creature.statuses = overrides.statuses;
}

void override_health(Creature& creature, const Overrides& overrides, int usual_hp) {
  creature.hp = overrides.hp.value_or(overrides.max_hp.value_or(usual_hp));
  creature.max_hp = std::max(creature.hp, overrides.max_hp.value_or(0));
  creature.fatigue = std::min(overrides.fatigue.value_or(0), creature.most_fatigue());
}

void create_hero(Turn& turn, const ScenarioHero& plan) {
  World& world = turn.world;
  const ClassDef& def = turn.content.classes[world.hero_class];
  Creature& hero = world.hero;
  hero = {.id = kHeroId, .stats = def.stats, .energy = kActionEnergy};
  override_stats(hero, plan.overrides);
  world.inventory.boons = plan.boons;
  world.inventory.lantern = plan.lantern;
  if (plan.flame) set_flame(turn, *plan.flame);
  world.inventory.oil = plan.oil.value_or(turn.content.dungeon.max_oil);
  for (const auto& [item, known] : plan.gear) {
    outfit(turn, item);
    if (known) identify(turn, item.kind);
  }
  refresh_profile(world, hero);
  override_health(hero, plan.overrides, def.hp + hero.stats[Stat::Hd]);
  identify_by_perks(turn);
}

ScenarioHero usual_hero(const World& world) {
  const DungeonDef& dungeon = world.content->dungeon;
  const KitDef* kit = world.kit ? &world.content->kits[*world.kit] : nullptr;
  const std::vector<Item>& gear =
      kit && !kit->gear.empty() ? kit->gear : world.content->classes[world.hero_class].gear;
  ScenarioHero plan{.oil = std::min(dungeon.start_oil.value_or(dungeon.max_oil), dungeon.max_oil)};
  for (const Item& item : gear) plan.gear.push_back({item});
  return plan;
}

void lay_scenario(World& world, const Scenario& scenario) {
  const TileMap& map = scenario.map;
  world.hero.at = scenario.start;
  world.tally.deepest = scenario.depth;
  world.floor = {.depth = scenario.depth,
                 .route = scenario.route,
                 .from_scenario = true,
                 .start = scenario.start,
                 .goal = map.find(Terrain::StairsDown).value_or(scenario.start),
                 .exit = map.find(Terrain::Exit),
                 .map = map,
                 .memory = TileMap(map.size(), Terrain::Unknown, world.content->terrain_facts),
                 .occupied = BitGrid(map.size())};
  refresh_profile(world, world.hero);
  world.floor.ways = scenario.ways;
  if (!scenario.ways.empty()) world.floor.goal = scenario.ways.front().at;

  for (const ScenarioMonster& plan : scenario.monsters) {
    Creature& monster = add_monster(world, make_monster(world, plan.kind, plan.at, scenario.depth));
    monster.allegiance = plan.faction.value_or(monster.allegiance);
    override_stats(monster, plan.overrides);
    refresh_profile(world, monster);
    override_health(monster, plan.overrides, monster.max_hp);
    set_mind(world, monster, plan.mind);
  }
  for (const auto& [kind, at] : scenario.fixtures) add_fixture(world, kind, at);
  for (auto [item, at] : scenario.items) {
    if (item.charges == 0) item.charges = world.content->items[item.kind].charges.highest();
    world.floor.items.push_back({item, at});
  }
}

World with_hero_at_start(World world) {
  world.hero.at = world.floor.start;
  world.floor.occupied.add(world.hero.at);
  look_around(world);
  return world;
}

}  // namespace

World new_world(std::shared_ptr<const Content> content, const RunSetup& setup) {
  World world{.content = std::move(content),
              .seed = setup.seed,
              .hero_class = setup.hero_class,
              .kit = setup.kit,
              .rules = setup.rules,
              .vow = setup.vow,
              .rng = Rng(setup.seed, "play")};
  Turn turn(world);
  deal_looks(world);
  if (setup.scenario) {
    create_hero(turn, setup.scenario->hero);
    lay_scenario(world, *setup.scenario);
  } else {
    const std::vector<KitKind> kits = turn.content.kits_of(world.hero_class);
    if (!world.kit && !kits.empty() && turn.content.kits[kits.front()].usual)
      world.kit = kits.front();
    create_hero(turn, usual_hero(world));
    generate_floor(world, 1, std::nullopt);
  }
  return with_hero_at_start(std::move(world));
}

World new_world_with(const World& played, int depth) {
  const Creature& hero = played.hero;
  World world{.content = played.content,
              .seed = played.seed,
              .hero_class = played.hero_class,
              .kit = played.kit,
              .rules = played.rules,
              .vow = played.vow,
              .rng = Rng(played.seed, "play"),
              .tally = {.deepest = depth, .stamina_gained = played.tally.stamina_gained},
              .hero = {.id = kHeroId,
                       .stats = hero.stats,
                       .hp = hero.max_hp,
                       .max_hp = hero.max_hp,
                       .own_stamina = hero.own_stamina,
                       .energy = kActionEnergy},
              .inventory = played.inventory};
  world.inventory.reset_lantern();
  const std::vector<RouteKind> routes = routes_to(*world.content, world.seed, depth);
  generate_floor(world, depth, routes.empty() ? std::nullopt : std::optional(routes.front()));
  refresh_profile(world, world.hero);
  return with_hero_at_start(std::move(world));
}

}  // namespace emberdeep
