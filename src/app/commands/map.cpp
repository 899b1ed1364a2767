#include <fmt/format.h>

#include <iostream>

#include "agent/answers.hpp"
#include "app/commands/commands.hpp"
#include "app/given_mods.hpp"
#include "base/algorithms.hpp"
#include "base/suggestion.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "codec/codec.hpp"
#include "codec/json.hpp"
#include "game/items/knowledge.hpp"
#include "mapgen/floor_plan.hpp"

namespace emberdeep::app {
namespace {

template <class K>
struct MapEntry {
  K kind;
  Point at;

  static void fields(auto& self, auto& field) {
    field("kind", self.kind);
    field("x", self.at.x);
    field("y", self.at.y);
  }
};

std::vector<std::string> passable_rows(const TileMap& map) {
  std::vector<std::string> rows(map.size().height, std::string(map.size().width, '0'));
  for (const Point p : map.layer(Layer::Safe).points()) rows[p.y][p.x] = '1';
  return rows;
}

struct FloorName {
  std::uint64_t seed = 0;
  int depth = 1;
  std::optional<RouteKind> route;
};

std::string floor_as_json(const Content& content, const FloorPlan& plan, const FloorName& name) {
  std::vector<MapEntry<MonsterKind>> monsters;
  monsters.reserve(plan.monsters.size());
  for (const PlannedMonster& monster : plan.monsters)
    monsters.push_back({monster.kind, monster.at});
  std::vector<MapEntry<ItemKind>> items;
  items.reserve(plan.items.size());
  for (const PlannedItem& lying : plan.items) items.push_back({lying.item.kind, lying.at});

  std::vector<FixtureView> fixtures;
  fixtures.reserve(plan.fixtures.size());
  for (const auto& [kind, at, prize] : plan.fixtures) {
    fixtures.push_back({at, content.fixtures[kind].id, content.fixtures[kind].states.front().id});
    if (prize) fixtures.back().prize = as_named(content, *prize);
  }
  std::vector<VaultKind> vaults;
  vaults.reserve(plan.vaults.size());
  for (const PlannedVault& vault : plan.vaults) vaults.push_back(vault.kind);

  FieldWriter field(content.lexicon);
  field("seed", std::to_string(name.seed));
  field("depth", name.depth);
  field("route", name.route);
  field("generator", plan.generator);
  field("rows", plan.map.rows());
  field("passable", passable_rows(plan.map));
  field("start", plan.start);
  field("goal", plan.goal);
  field("exit", plan.exit);
  field("monsters", monsters);
  field("items", items);
  field("prefabs", plan.prefabs);
  field("vaults", vaults);
  field("rooms", plan.rooms);
  field("ways", plan.ways);
  field.put("fixtures", agent::fixtures_node(plan.map, fixtures, content.lexicon));
  return to_json(field.finish());
}

std::string floor_as_picture(const Content& content, const FloorPlan& plan, const FloorName& name) {
  std::vector<std::string> rows = plan.map.rows();
  const auto draw = [&](Point p, char symbol) { rows[p.y][p.x] = symbol; };
  for (const Point p : plan.map.layer(Layer::Known).points()) {
    const Terrain terrain = plan.map[p].terrain;
    if (!symbol_of(terrain) && plan.map[p] == Tile{terrain})
      draw(p, content.terrains[terrain].glyph);
  }
  // Rock that nobody could see is left blank, so that the shape stands out.
  const BitGrid ground = plan.map.layer(Layer::Walkable) | plan.map.layer(Layer::Clear);
  for (const Point p : ground.grown().inverted().points()) draw(p, ' ');
  for (const PlannedItem& lying : plan.items) {
    draw(lying.at, content.items[lying.item.kind].category == Category::Treasure ? '$' : '!');
  }
  for (const PlannedMonster& monster : plan.monsters) {
    draw(monster.at, content.monsters[monster.kind].glyph);
  }
  if (plan.exit) draw(*plan.exit, *symbol_of(Terrain::Exit));
  draw(plan.start, '@');
  for (std::string& row : rows) row.erase(row.find_last_not_of(' ') + 1);
  return fmt::format("Seed {}, floor {}: {}, by {}{}\n{}", name.seed, name.depth,
                     content.acts[content.act_at(name.depth)].name, name_of(plan.generator),
                     name.route ? ", route " + content.routes[*name.route].id : "",
                     joined(rows, "\n"));
}

// Without --route, the route is the one that the first way down leads to.
Result<std::optional<RouteKind>> route_meant(const Content& content, const MapOptions& options,
                                             std::uint64_t seed) {
  using Route = std::optional<RouteKind>;
  if (!options.route) {
    const std::vector<RouteKind> routes = routes_to(content, seed, options.depth);
    return routes.empty() ? Route() : routes.front();
  }
  const std::string id = lowercase(*options.route);
  if (const Route route = content.lexicon.find<RouteKind>(id); route || id == "none") return route;
  const std::span<const std::string> ids = content.lexicon.ids(kNounOf<RouteKind>);
  const std::vector<std::string_view> known(ids.begin(), ids.end());
  return Error{
      fmt::format("unknown route {}; {}", in_quotes(*options.route), suggestion(id, known))};
}

}  // namespace

Failure print_maps(const Host& host, const MapOptions& options) {
  const Result<GivenMods> mods = GivenMods::load(host, options.mods);
  if (!mods) return mods.error();
  const Content& content = *mods->modded.content;
  const auto generator = from_name<Generator>(options.generator.value_or(""));
  if (Failure failure = check_depth(content, options.depth)) return failure;

  const auto written = options.json ? floor_as_json : floor_as_picture;
  for (std::uint64_t seed = options.first_seed; std::cout; ++seed) {
    const auto route = route_meant(content, options, seed);
    if (!route) return route.error();
    const FloorPlan plan = plan_floor(content, seed, options.depth, generator, *route);
    std::cout << written(content, plan, {seed, options.depth, *route}) << '\n';
    if (seed >= options.last_seed) break;  // Testing here avoids overflow at the largest seed.
  }

  return std::nullopt;
}

}  // namespace emberdeep::app
