#include "agent/answers.hpp"

#include "base/algorithms.hpp"
#include "codec/codec.hpp"

namespace emberdeep {

template <>
struct Codec<Chance> {
  static Node write(Chance chance, const Lexicon& /*lexicon*/) {
    return Node(static_cast<double>(chance.millionths) / Chance::kCertain);
  }
};

namespace agent {
namespace {

template <class K, class Def>
void add_definitions(Node& catalogue, std::string_view key, const Table<K, Def>& table,
                     const Lexicon& lexicon) {
  if (!catalogue.find(key)) catalogue.set(key, Node::table());
  Node& entries = *catalogue.find(key);
  for (const Def& definition : table) {
    if (!entries.find(definition.id)) entries.set(definition.id, Node::table());
    Node& entry = *entries.find(definition.id);
    entry.set("id", Node(definition.id));
    Node numbers = encode(definition, lexicon);
    for (auto& [name, value] : *numbers.as<Node::Members>()) {
      if (!entry.find(name)) entry.set(name, std::move(value));
    }
  }
}

}  // namespace

void restate_odds(Node& table, std::string_view key) {
  Node* odds = table.find(key);
  if (!odds) return;
  for (const Outcome outcome : kAll<Outcome>) {
    Node& ways = *odds->find(name_of(outcome));
    ways = Node(static_cast<double>(*ways.as<std::int64_t>()) / Odds::kWays);
  }
}

Node forecast_node(const Forecast& forecast, const Peril& peril, const Lexicon& lexicon) {
  FieldWriter field(lexicon);
  field("legal", !forecast.refusal);
  if (forecast.refusal) {
    field("error", forecast.refusal->message);
    field("code", std::string(forecast.refusal->code));
    return field.finish();
  }
  field("risky", forecast.is_risky());
  Forecast::fields(forecast, field);
  field("peril", peril);
  Node node = field.finish();
  for (Node& target : *node.find("targets")->as<Node::List>()) restate_odds(target, "odds");
  return node;
}

Node fixtures_node(const TileMap& map, const std::vector<FixtureView>& fixtures,
                   const Lexicon& lexicon) {
  Node::List list;
  const auto add = [&](Point cell, const FixtureView* fixture) {
    FieldWriter field(lexicon);
    const std::string& terrain = lexicon.id_of(map[cell].terrain);
    field("x", cell.x);
    field("y", cell.y);
    field("kind", fixture ? fixture->kind : terrain);
    if (fixture) field("state", fixture->state);
    field("terrain", terrain);
    if (fixture) {
      field("prize", fixture->prize);
      field("gives", fixture->gives, OmitIfEmpty{});
      field("offers", fixture->offers, OmitIfEmpty{});
      field("gem_oil", fixture->gem_oil, OmitIfEmpty{});
    }
    list.push_back(field.finish());
  };
  for (const FixtureView& fixture : fixtures) add(fixture.at, &fixture);
  if (map.terrains().size() > count_of(kTerrainSymbols)) {
    bounds(map.size()).for_each([&](Point cell) {
      if (!symbol_of(map[cell].terrain) && !find_by(fixtures, &FixtureView::at, cell))
        add(cell, nullptr);
    });
  }
  return Node(std::move(list));
}

Node catalogue_node(const Content& content, const Catalogue& catalogue) {
  Node node = encode(catalogue, content.lexicon);
  const auto add = [&](std::string_view key, const auto& table) {
    add_definitions(node, key, table, content.lexicon);
  };
  add("abilities", content.abilities);
  add("acts", content.acts);
  add("boons", content.boons);
  add("classes", content.classes);
  add("elements", content.elements);
  add("endings", content.endings);
  add("factions", content.factions);
  add("families", content.families);
  add("fixtures", content.fixtures);
  add("items", content.items);
  add("kits", content.kits);
  add("looks", content.looks);
  add("monsters", content.monsters);
  add("offers", content.offers);
  add("prefabs", content.prefabs);
  add("routes", content.routes);
  add("rules", content.rules);
  add("runes", content.runes);
  add("statuses", content.statuses);
  add("terrains", content.terrains);
  add("traps", content.traps);
  add("vaults", content.vaults);
  add("vows", content.vows);
  node.set("dungeon", encode(content.dungeon, content.lexicon));
  return node;
}

}  // namespace agent
}  // namespace emberdeep
