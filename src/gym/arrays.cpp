#include "gym/arrays.hpp"

#include "base/algorithms.hpp"
#include "game/light/sight.hpp"
#include "gym/actions.hpp"

namespace emberdeep::gym {
namespace {

constexpr int kMonsterRows = 16;
constexpr int kAllyRows = 4;
constexpr int kItemRows = 32;
constexpr int kWayRows = 2;

template <class T>
std::int32_t as_number(const T& value) {
  if constexpr (ContentKind<T>) {
    return index_of(value);
  } else {
    return static_cast<std::int32_t>(value);
  }
}

template <class T>
std::int32_t as_number(const std::optional<T>& value) {
  return value ? as_number(*value) : -1;
}

void vital_columns(const Vitals& vitals, auto& put) {
  put("x", vitals.at.x);
  put("y", vitals.at.y);
  put("hp", vitals.hp);
  put("max_hp", vitals.max_hp);
  put("fatigue", vitals.fatigue);
  put("stamina", vitals.stamina);
  for (const Stat stat : kAll<Stat>) put(name_of(stat), vitals.stats[stat]);
  put("armour", vitals.armour);
  put("most_damage", vitals.damage.highest());
  put("speed", vitals.speed);
  put("lit", vitals.lit);
}

void hero_columns(const View& view, auto& put) {
  const HeroView& hero = view.hero;
  vital_columns(hero, put);
  put("class", hero.hero_class);
  put("flame", hero.flame);
  put("lantern", hero.lantern);
  put("lantern_x", hero.lantern_at.value_or(hero.at).x);
  put("lantern_y", hero.lantern_at.value_or(hero.at).y);
  put("sight", hero.sight);
  put("oil", hero.oil);
  put("purse", hero.purse);
  put("mending", hero.mending);
  put("has_ember", hero.has_ember);
  put("gems", hero.gems);
  put("depth", view.depth);
  put("route", view.route);
  put("turn", view.turn);
  put("score", view.score);
  put("kills", view.kills);
  put("question", view.choice ? as_number(view.choice->question) : -1);
}

void columns(const MonsterView& monster, auto& put) {
  constexpr int kStatusBits = 31;
  std::int32_t statuses = 0;
  for (const auto& [status, turns] : monster.statuses) {
    if (index_of(status) < kStatusBits) statuses |= 1 << index_of(status);
  }
  put("id", monster.id.number);
  put("kind", monster.kind);
  vital_columns(monster, put);
  put("state", monster.mind);
  put("statuses", statuses);
  put("winding_up", monster.winding_up);
  for (const Stance stance : kAll<Stance>) put(name_of(stance), monster.stances.has(stance));
  put("odds_hit", monster.odds.hit);
  put("odds_dodge", monster.odds.dodge);
  put("threat_hit", monster.threat.hit);
  put("threat_dodge", monster.threat.dodge);
  put("threat_most", monster.threat.most);
}

void item_columns(const SeenItem& item, auto& put) {
  put("category", item.category);
  put("kind", item.kind);
  put("look", item.look);
  put("count", item.count);
  put("bonus", item.bonus);
  put("charges", item.charges);
  put("rune", item.rune);
}

void columns(const PackEntry& entry, auto& put) {
  item_columns(entry.item, put);
  put("equipped", entry.equipped);
}

void columns(const ItemView& lying, auto& put) {
  put("x", lying.at.x);
  put("y", lying.at.y);
  item_columns(lying.item, put);
}

void columns(const AbilityView& ability, auto& put) {
  put("kind", ability.kind);
  put("cost", ability.cost);
  put("ready_in", ability.ready_in);
}

void columns(const Option& option, auto& put) {
  put("boon", option.boon);
  put("item", option.slot);
  put("offer", option.offer);
  put("gem_score", option.gem_score);
  put("price", option.price);
}

void columns(const WayDown& way, auto& put) {
  put("x", way.at.x);
  put("y", way.at.y);
  put("route", way.route);
}

// A single row goes to `sink` as a function that fills it. A table goes as a function that gives
// the entry for a row, or null for a spare one.
void for_each_array(const View& view, const Content& content, auto& sink) {
  sink.single("hero", [&](auto& put) { hero_columns(view, put); });
  sink.single("statuses", [&](auto& put) {
    for (int i = 0; i < content.statuses.size(); ++i) {
      const auto status = kind_at<StatusKind>(i);
      put(content.statuses[status].id, view.hero.statuses[status]);
    }
  });
  sink.single("boons", [&](auto& put) {
    for (BoonKind boon; boon.index < content.boons.size(); ++boon.index)
      put(content.boons[boon].id, contains(view.hero.boons, boon));
  });

  const auto in_order = [](const auto& list) {
    return [&list](int row) { return row < count_of(list) ? &list[row] : nullptr; };
  };
  std::vector<ItemView> items = view.items;
  std::ranges::sort(items, {}, [&](const ItemView& lying) {
    const SeenItem& item = lying.item;
    return std::tuple(remoteness(view.hero.at, lying.at), lying.at, item.kind, item.look,
                      item.count, item.bonus, item.charges, item.rune);
  });
  const std::vector<Option> no_options;
  sink.table("monsters", kMonsterRows, in_order(view.monsters));
  sink.table("allies", kAllyRows, in_order(view.allies));
  sink.table("pack", kPackSlots, [&](int slot) { return view.in_slot(slot); });
  sink.table("items", kItemRows, in_order(items));
  sink.table("abilities", kAbilityRows, in_order(view.hero.abilities));
  sink.table("choice", kOptionRows, in_order(view.choice ? view.choice->options : no_options));
  sink.table("ways", kWayRows, in_order(view.ways));
}

template <class RowAt>
using RowOf = std::remove_cvref_t<decltype(*std::declval<RowAt>()(0))>;

struct ShapeSink {
  std::vector<TableShape> shapes;

  void operator()(std::string_view column, const auto& /*value*/) {
    shapes.back().columns.emplace_back(column);
  }
  void single(const char* name, const auto& fill) {
    shapes.push_back({name});
    fill(*this);
  }
  template <class RowAt>
  void table(const char* name, int rows, const RowAt& /*row_at*/) {
    shapes.push_back({name, rows, {"present"}});
    columns(RowOf<RowAt>{}, *this);
  }
};

struct NumberSink {
  std::vector<std::int32_t> numbers;

  void operator()(std::string_view /*column*/, const auto& value) {
    numbers.push_back(as_number(value));
  }
  void single(const char* /*name*/, const auto& fill) { fill(*this); }
  template <class RowAt>
  void table(const char* /*name*/, int rows, const RowAt& row_at) {
    int width = 1;
    const auto count = [&](std::string_view /*column*/, const auto& /*value*/) { ++width; };
    columns(RowOf<RowAt>{}, count);
    const std::size_t start = numbers.size();
    for (int row = 0; row < rows; ++row) {
      const auto* entry = row_at(row);
      if (!entry) continue;
      numbers.resize(start + (static_cast<std::size_t>(row) * width));
      numbers.push_back(1);
      columns(*entry, *this);
    }
    numbers.resize(start + (static_cast<std::size_t>(rows) * width));
  }
};

}  // namespace

void fill_grids(const View& view, Size size, std::span<std::uint8_t> grids) {
  const auto place_of = [&](Point cell) { return (cell.y * size.width) + cell.x; };
  const std::span<std::uint8_t> flags = grids.subspan(grids.size() / 2);
  const auto raise = [&](Point cell, CellFlag flag) {
    flags[place_of(cell)] |= static_cast<std::uint8_t>(1U << static_cast<unsigned>(flag));
  };
  for (const Point cell : view.map.layer(Layer::Known).points()) {
    const Tile tile = view.map[cell];
    grids[place_of(cell)] = static_cast<std::uint8_t>(tile.terrain);
    if (tile.fire > 0) raise(cell, CellFlag::Fire);
    if (tile.gas > 0) raise(cell, CellFlag::Gas);
    if (tile.trap()) raise(cell, CellFlag::Trap);
  }
  view.visible.for_each([&](Point cell) { raise(cell, CellFlag::Visible); });
  for (const ItemView& lying : view.items) raise(lying.at, CellFlag::Item);
  for (const WindupCell& mark : view.windups) raise(mark.at, CellFlag::Mark);
  for (const Heard& sound : view.heard) raise(sound.at, CellFlag::Heard);
  for (const MonsterView& monster : view.monsters) raise(monster.at, CellFlag::Enemy);
}

std::vector<TableShape> table_shapes(const Content& content) {
  ShapeSink sink;
  for_each_array(View{}, content, sink);
  return std::move(sink.shapes);
}

std::vector<std::int32_t> table_numbers(const View& view, const Content& content) {
  constexpr std::size_t kRoomForMost = 2048;
  NumberSink sink;
  sink.numbers.reserve(kRoomForMost);
  for_each_array(view, content, sink);
  return std::move(sink.numbers);
}

}  // namespace emberdeep::gym
