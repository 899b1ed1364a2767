#include "game/dungeon/scenario.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "codec/codec.hpp"

namespace emberdeep {

// An id alone, or a table.
template <>
struct Codec<ScenarioGear> {
  static void read(const Node& node, ScenarioGear& gear, Decoder& decoder) {
    if (node.as<std::string>()) {
      decode(node, gear.item.kind, decoder);
      return;
    }
    FieldReader reader(node, decoder);
    Item::fields(gear.item, reader);
    reader("known", gear.known);
    reader.finish();
  }
};

namespace {

constexpr char kHeroMark = '@';

// What one character of the drawing stands for: some terrain, and at most one thing on it.
struct LegendMark {
  Origin origin;
  char mark = '\0';
  Terrain terrain = Terrain::Floor;
  std::optional<ScenarioMonster> monster;
  std::optional<Item> item;
  std::optional<TrapKind> trap;
  std::optional<FixtureKind> fixture;
  std::optional<RouteKind> way;
};

void read_marks(TableKeys& keys, std::string_view section, Decoder& decoder, const Content& content,
                std::vector<LegendMark>& marks, auto read_rest) {
  const Node* node = keys.take(section, false);
  const Decoder::Scope scope(decoder, section);
  const auto* list =
      node ? decoder.expect<Node::List>(*node, fmt::format("[[{}]], in double brackets", section))
           : nullptr;
  if (!list) return;
  for (const Node& entry : *list) {
    LegendMark mark{entry.origin()};
    FieldReader reader(entry, decoder);
    reader("mark", mark.mark, Required{});
    if (section != "terrain" && section != "fixture" && section != "way")
      reader("terrain", mark.terrain);
    read_rest(entry, reader, mark);
    reader.finish();
    if (mark.mark == '\0') continue;
    if (mark.mark == kHeroMark || terrain_of(mark.mark) ||
        find_by(marks, &LegendMark::mark, mark.mark)) {
      decoder.fail(entry,
                   fmt::format("the mark '{}' already stands for something else", mark.mark));
    } else if (section != "terrain" && !content.terrain_facts->can_stand_on(mark.terrain)) {
      decoder.fail(entry, fmt::format("nothing can stand on the terrain '{}'",
                                      content.terrains[mark.terrain].id));
    }
    marks.push_back(std::move(mark));
  }
}

void check_item(const Node& node, const Item& item, const Content& content, Decoder& decoder) {
  constexpr int kLargestBonus = 99;
  const ItemDef& def = content.items[item.kind];
  const int most = stacks(def.category) ? kLargestStack : 1;
  if (item.count > most)
    decoder.fail(node, fmt::format("the count of '{}' can be at most {}", def.id, most));
  if (item.rune && equipment_slots(def.category) == 0)
    decoder.fail(node, "only gear can bear a rune");
  if (std::max(item.bonus, item.charges) > kLargestBonus)
    decoder.fail(node, fmt::format("the bonus and charges of '{}' can be at most {}", def.id,
                                   kLargestBonus));
}

std::vector<LegendMark> read_legend(TableKeys& keys, const Content& content, Decoder& decoder) {
  std::vector<LegendMark> marks;
  read_marks(keys, "monster", decoder, content, marks,
             [](const Node& /*entry*/, FieldReader& field, LegendMark& mark) {
               ScenarioMonster& monster = mark.monster.emplace();
               field("kind", monster.kind, Required{});
               field("state", monster.mind);
               field("faction", monster.faction);
               Overrides::fields(monster.overrides, field);
             });
  read_marks(keys, "item", decoder, content, marks,
             [&](const Node& entry, FieldReader& field, LegendMark& mark) {
               Item::fields(mark.item.emplace(), field);
               check_item(entry, *mark.item, content, decoder);
             });
  read_marks(keys, "trap", decoder, content, marks,
             [](const Node& /*entry*/, FieldReader& field, LegendMark& mark) {
               field("kind", mark.trap, Required{});
             });
  read_marks(keys, "fixture", decoder, content, marks,
             [](const Node& /*entry*/, FieldReader& field, LegendMark& mark) {
               field("kind", mark.fixture, Required{});
             });
  read_marks(keys, "way", decoder, content, marks,
             [](const Node& /*entry*/, FieldReader& field, LegendMark& mark) {
               field("route", mark.way, Required{});
               mark.terrain = Terrain::StairsDown;
             });
  read_marks(keys, "terrain", decoder, content, marks,
             [&](const Node& entry, FieldReader& field, LegendMark& mark) {
               field("kind", mark.terrain, Required{});
               if (mark.terrain == Terrain::Unknown)
                 decoder.fail(entry, "no cell can be 'unknown'");
             });
  return marks;
}

void read_hero(const Node& node, ScenarioHero& hero, const Content& content, Decoder& decoder) {
  const Decoder::Scope scope(decoder, "hero");
  FieldReader field(node, decoder);
  Overrides::fields(hero.overrides, field);
  field("oil", hero.oil, Between{0, content.dungeon.max_oil});
  field("lantern", hero.lantern);
  field("flame", hero.flame);
  field("gear", hero.gear);
  field("boons", hero.boons);
  field.finish();
  if (count_of(hero.gear) > kPackSlots)
    decoder.fail(node, fmt::format("the pack holds only {} items", kPackSlots));
  for (const auto& [item, known] : hero.gear) {
    const ItemDef& def = content.items[item.kind];
    check_item(node, item, content, decoder);
    if (def.category == Category::Treasure)
      decoder.fail(node, fmt::format("'{}' is treasure, not gear: put it on the map", def.id));
  }
}

void place_mark(const LegendMark& mark, Point cell, Scenario& scenario) {
  Tile tile{mark.terrain};
  tile.set_trap(mark.trap);
  scenario.map.set(cell, tile);
  if (mark.monster) scenario.monsters.emplace_back(*mark.monster).at = cell;
  if (mark.fixture) scenario.fixtures.push_back({*mark.fixture, cell});
  if (mark.way) scenario.ways.push_back({cell, *mark.way});
  if (mark.item) scenario.items.push_back({*mark.item, cell});
}

void lay_out(const Drawing& drawing, const std::vector<LegendMark>& marks, Scenario& scenario,
             Problems& problems) {
  int heroes = 0;
  bounds(drawing.size()).for_each([&](Point cell) {
    const char symbol = drawing[cell];
    if (symbol == kHeroMark) {
      scenario.start = cell;
      if (++heroes == 2) problems.add(drawing.origin_of(cell), "map: there is more than one '@'");
    } else if (const LegendMark* mark = find_by(marks, &LegendMark::mark, symbol)) {
      place_mark(*mark, cell, scenario);
    } else if (const std::optional<Terrain> terrain = terrain_of(symbol)) {
      scenario.map.set_terrain(cell, terrain == Terrain::Unknown ? Terrain::Wall : *terrain);
    } else if (symbol == Tile::kGasSymbol) {
      scenario.map.set(cell, {Terrain::Floor, Tile::kLingeringGas});
    } else {
      problems.add(
          drawing.origin_of(cell),
          fmt::format("map: '{}' is neither terrain nor the mark of a monster, item or trap",
                      symbol));
    }
  });
  if (heroes == 0) problems.add(drawing.origin, "map: there is no '@' for the hero");
  for (const LegendMark& mark : marks) {
    const auto has_it = [&](const std::string& row) { return contains(row, mark.mark); };
    if (std::ranges::none_of(drawing.rows, has_it))
      problems.add(mark.origin, fmt::format("the mark '{}' is not on the map", mark.mark));
  }
}

}  // namespace

Result<Scenario> read_scenario(const SourceFile& file, const Content& content,
                               const std::function<void(TableKeys&, Decoder&)>& read_more) {
  Problems problems;
  const std::optional<Node> document = parse_toml(file, problems);
  if (!document) return problems.error();

  Decoder decoder(content.lexicon, problems);
  TableKeys keys(*document, decoder);
  Scenario scenario;
  Drawing drawing;
  if (const Node* map = keys.take("map", true)) {
    const Decoder::Scope scope(decoder, "map");
    decode(*map, drawing, decoder);
  }
  const bool is_drawn = problems.empty();
  if (const Node* depth = keys.take("depth", false)) {
    const Decoder::Scope scope(decoder, "depth", Between{1, content.last_depth()});
    decode(*depth, scenario.depth, decoder);
  }
  if (const Node* route = keys.take("route", false)) {
    const Decoder::Scope scope(decoder, "route");
    decode(*route, scenario.route, decoder);
  }
  if (const Node* hero = keys.take("hero", false))
    read_hero(*hero, scenario.hero, content, decoder);
  const std::vector<LegendMark> marks = read_legend(keys, content, decoder);
  if (read_more) read_more(keys, decoder);
  keys.finish();

  if (is_drawn) {
    scenario.map = TileMap(drawing.size(), Terrain::Floor, content.terrain_facts);
    lay_out(drawing, marks, scenario, problems);
  }
  if (!problems.empty()) return problems.error();
  return scenario;
}

}  // namespace emberdeep
