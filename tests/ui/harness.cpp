#include "ui/harness.hpp"

#include "base/unicode.hpp"
#include "game/game.hpp"
#include "game/queries/queries.hpp"
#include "spatial/sight.hpp"
#include "support/small_world.hpp"

namespace emberdeep::ui {

const Catalogue& game_catalogue() {
  static const Catalogue catalogue = catalogue_of(*real_world());
  return catalogue;
}

std::shared_ptr<const Content> steady_content() {
  static const auto content = real_world_with(steady_mod());
  return content;
}

const Catalogue& steady_catalogue() {
  static const Catalogue catalogue = catalogue_of(*steady_content());
  return catalogue;
}

SeenItem known_item(std::string_view id, int count) {
  const ItemKind kind = kind_in(game_catalogue().items, id);
  return {.category = game_catalogue().items[kind].category, .kind = kind, .count = count};
}

SeenItem unknown_item(Category category) {
  const auto fits = [&](const LookEntry& look) { return look.category == category; };
  return {.category = category, .look = game_catalogue().looks.kinds_where(fits).front()};
}

MonsterView monster_of(std::string_view id, Point at, int number) {
  return {{.at = at, .hp = 6, .max_hp = 6, .stamina = 5},
          CreatureId{number},
          kind_in(game_catalogue().monsters, id),
          Mind::Hunting,
          {.miss = 160, .dodge = 110, .hit = 130, .least = 1, .most = 4},
          {.miss = 200, .dodge = 99, .hit = 101, .least = 2, .most = 3}};
}

View drawn_view(const std::vector<std::string>& rows) {
  View view{.seed = 7, .rules = kind_in(game_catalogue().rules, "stamina")};
  view.hero.hp = view.hero.max_hp = 30;
  view.hero.stamina = 12;
  view.hero.oil = view.hero.max_oil = 900;
  view.hero.sight = kMaxRadius;
  view.map = map_of({count_of(rows[0]), count_of(rows)}, Terrain::Unknown);
  bounds(view.map.size()).for_each([&](Point at) {
    const char symbol = rows[at.y][at.x];
    view.map.set_terrain(at, terrain_of(symbol).value_or(Terrain::Floor));
    if (symbol == '@') view.hero.at = at;
    if (symbol == 'g')
      view.monsters.push_back(monster_of("goblin", at, count_of(view.monsters) + 2));
  });
  std::ranges::sort(view.monsters, {},
                    [&](const MonsterView& one) { return distance(one.at, view.hero.at); });
  view.visible = shadowcast(view.map.layer(Layer::Clear), view.hero.at, kMaxRadius) &
                 LocalMask::cut_from(bounds(view.map.size()), view.hero.at);
  return view;
}

View room_view() {
  return drawn_view({"#########",  //
                     "#.......#",  //
                     "#.@.....#",  //
                     "#.......#",  //
                     "#########"});
}

World world_behind(const View& view) {
  const Catalogue& catalogue = game_catalogue();
  Scenario scenario{.depth = view.depth,
                    .map = view.map,
                    .start = view.hero.at,
                    .hero = {.overrides = {.hp = view.hero.max_hp, .statuses = view.hero.statuses},
                             .lantern = view.hero.lantern}};
  bounds(view.map.size()).for_each([&](Point at) {
    if (!view.map.is(at, Layer::Known)) scenario.map.set_terrain(at, Terrain::Wall);
  });
  for (const MonsterView& monster : view.monsters)
    scenario.monsters.push_back({monster.kind, monster.at, monster.mind});
  const ClassKind hero_class =
      kind_in(catalogue.classes, view.hero.abilities.empty() ? "fighter" : "mage");
  World world = new_world(steady_content(), {view.seed, hero_class, view.rules, scenario});
  world.floor.memory = view.map;
  world.inventory.pack.clear();
  for (const auto& [slot, item, equipped] : view.pack) {
    // An unknown item may be any kind of its category.
    const auto category_of = [&](const Disguise& one) {
      return catalogue.items[one.kind].category;
    };
    std::vector<Disguise>& disguises = world.inventory.disguises;
    Disguise* disguise = item.kind ? find_by(disguises, &Disguise::kind, *item.kind)
                                   : find_by(disguises, category_of, item.category);
    if (disguise != nullptr) disguise->known = item.kind.has_value();
    world.inventory.pack.push_back(
        {slot,
         {.kind = item.kind ? *item.kind : disguise->kind, .count = item.count, .charges = 1},
         equipped});
  }
  if (view.hero.reach > 1) world.hero.profile.traits.add(Trait::Reach);
  return world;
}

Harness::Harness()
    : ui({game_catalogue(), queries_of([this] { return world_ ? &*world_ : nullptr; })}) {}

Harness::Harness(View view) : Harness() {
  world_ = world_behind(view);
  ui.begin(std::move(view));
}

void Harness::send(const Input& input) {
  if (const std::optional<Request> asked = ui.update(input)) request = asked;
}

void Harness::report(const cells::DeviceEvent& event) {
  send(input_for(frame(), event));
  if (const auto* resize = std::get_if<cells::Resize>(&event)) size_ = resize->size;
}

void Harness::type(std::string_view letters) {
  for (const char letter : letters) send(typed(letter));
}

void Harness::click_on(std::string_view text, cells::Gesture gesture) {
  const std::size_t found = from_utf8(this->text()).find(from_utf8(text));
  ASSERT_NE(found, std::u32string::npos) << text << " is not on\n" << this->text();
  const int stride = size_.width + 1;
  report(
      cells::Mouse{gesture, {static_cast<int>(found) % stride, static_cast<int>(found) / stride}});
}

}  // namespace emberdeep::ui
