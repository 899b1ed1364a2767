#include "game/redraw/guess_floor.hpp"

#include "base/algorithms.hpp"
#include "base/lottery.hpp"
#include "game/dungeon/stairs.hpp"
#include "game/monsters/brain.hpp"
#include "game/monsters/spawn.hpp"
#include "game/queries/answers.hpp"
#include "game/terrain/room.hpp"
#include "mapgen/cells.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep {
namespace {

constexpr Point kNotYetFound{-1, -1};

bool is_boss(const Creature& monster) {
  return monster.alive() && monster.has(Trait::Boss);
}

class FloorGuesser {
 public:
  FloorGuesser(World& world, FloorBeliefs beliefs, Rng& rng)
      : world_(world),
        floor_(world.floor),
        beliefs_(beliefs),
        rng_(rng),
        size_(floor_.map.size()),
        unseen_(floor_.memory.layer(Layer::Known).inverted()),
        diggable_(unseen_ & BitGrid(size_, bounds(size_).grown(-1))) {}

  void guess() {
    floor_.items = floor_.remembered_items;
    for (const Creature& monster : floor_.monsters) floor_.occupied.add(monster.at);
    if (beliefs_.has_hero) floor_.occupied.add(world_.hero.at);
    if (!floor_.from_scenario) {
      Floor known = std::move(floor_);
      generate_floor(world_, known.depth, known.route);
      model_ = std::exchange(floor_, std::move(known));
    }
    lay_ground();
    join_up();
    place_ways_on();
    place_things();
    if (beliefs_.has_boss && std::ranges::none_of(floor_.monsters, is_boss)) place_boss();
    if (beliefs_.has_hero) place_what_is_heard();
  }

 private:
  // A cell that the hero has stood on.
  Point foothold() const {
    if (beliefs_.has_hero) return world_.hero.at;
    if (floor_.start != kNotYetFound) return floor_.start;
    const std::vector<Point> known = floor_.memory.layer(Layer::Walkable).points();
    return known.empty() ? Point{1, 1} : known.front();
  }

  // A drawn floor has no generator, so its unseen part is taken to be open ground.
  void lay_ground() {
    for (const Point cell : unseen_.points()) {
      Tile tile =
          model_ ? model_->map[cell] : Tile{diggable_.has(cell) ? Terrain::Floor : Terrain::Wall};
      const bool in_known_room = std::ranges::any_of(
          floor_.rooms, [&](const Room& room) { return room.inside().contains(cell); });
      if (in_known_room || tile.terrain == Terrain::StairsDown || tile.terrain == Terrain::StairsUp)
        tile = Tile{Terrain::Floor};
      floor_.map.set(cell, tile);
    }
  }

  void join_up() {
    const Point from = foothold();
    while (true) {
      const BitGrid& walkable = floor_.map.layer(Layer::Walkable);
      const BitGrid cut_off = (walkable & diggable_) - flood(walkable, from, Ways::Eight);
      const std::vector<Point> path = path_to_nearest(walkable | diggable_, from, cut_off);
      if (path.empty()) return;
      for (const Point cell : path) {
        if (!walkable.has(cell)) floor_.map.set(cell, Tile{Terrain::Floor});
      }
    }
  }

  // Where something could be without the hero having seen it, in the arena if that is wanted.
  std::optional<Point> hiding_place(bool in_arena) {
    using mapgen::preferring;
    const TileMap& map = floor_.map;
    BitGrid cells = safe_room(floor_) - taken_;
    if (beliefs_.has_hero) world_.sight.visible.for_each([&](Point cell) { cells.remove(cell); });
    cells = preferring(cells, unseen_);
    cells = preferring(cells, flood(map.layer(Layer::Walkable), foothold(), Ways::Eight));
    if (const Room* arena =
            in_arena ? find_by(floor_.rooms, &Room::sort, RoomSort::Arena) : nullptr)
      cells = preferring(cells, BitGrid(size_, arena->inside()));
    const std::optional<Point> cell = mapgen::pick_cell(cells, rng_);
    if (cell) taken_.add(*cell);
    return cell;
  }

  Point build(Terrain terrain, bool in_arena) {
    const Point cell = hiding_place(in_arena).value_or(foothold());
    floor_.map.set(cell, Tile{terrain});
    return cell;
  }

  void place_ways_on() {
    if (floor_.start == kNotYetFound)
      floor_.start = build(floor_.depth > 1 ? Terrain::StairsUp : Terrain::Floor, false);
    if (model_ && model_->exit) {
      place_ember();
      return;
    }
    // The stairs that the hero took have closed any others.
    if (model_ && (floor_.depth == world_.tally.deepest || floor_.ways.empty())) {
      for (const WayDown& way : model_->ways) {
        if (floor_.ways.size() < model_->ways.size() &&
            !find_by(floor_.ways, &WayDown::route, way.route))
          floor_.ways.push_back({build(Terrain::StairsDown, true), way.route});
      }
    }
    const std::optional<Point> stairs =
        floor_.ways.empty() ? floor_.map.find(Terrain::StairsDown) : floor_.ways.front().at;
    floor_.goal = stairs.value_or(floor_.start);
    if (!stairs && model_) floor_.goal = build(Terrain::StairsDown, true);
  }

  void place_ember() {
    const ItemKind ember = world_.content->dungeon.ember;
    const auto is_ember = [&](const FloorItem& lying) { return lying.item.kind == ember; };
    floor_.goal = floor_.start;
    if (!world_.inventory.has_ember && std::ranges::none_of(floor_.items, is_ember))
      floor_.items.push_back({{ember}, floor_.goal = build(Terrain::Floor, true)});
    if (!floor_.exit) floor_.exit = hiding_place(false).value_or(floor_.start);
  }

  bool is_free_and_unseen(Point cell) const {
    return unseen_.has(cell) && !taken_.has(cell) && floor_.map[cell] == model_->map[cell];
  }

  void place_things() {
    if (!model_) return;
    for (const FloorItem& lying : model_->items) {
      if (is_free_and_unseen(lying.at) && lying.item.kind != world_.content->dungeon.ember)
        floor_.items.push_back(lying);
    }
    const auto has_offers = [](const Fixture& fixture) { return !fixture.offers.empty(); };
    const bool has_shrine =
        floor_.depth < world_.tally.deepest || std::ranges::any_of(floor_.fixtures, has_offers);
    for (const Fixture& fixture : model_->fixtures) {
      if (!is_free_and_unseen(fixture.at)) continue;
      if (has_shrine && has_offers(fixture)) {
        floor_.map.set(fixture.at, Tile{Terrain::Floor});
      } else {
        floor_.fixtures.push_back(fixture);
      }
    }
    for (const Vault& vault : model_->vaults) {
      if ((BitGrid(size_, vault.area) - unseen_).empty()) floor_.vaults.push_back(vault);
    }
    for (const Creature& monster : model_->monsters) {
      if (!is_boss(monster) && is_free_and_unseen(monster.at)) settle(monster, monster.at);
    }
  }

  void settle(Creature monster, Point cell) {
    monster.at = monster.brain.post = cell;
    floor_.occupied.add(cell);
    floor_.monsters.push_back(std::move(monster));
  }

  void place_boss() {
    if (!model_) return;
    const auto boss = std::ranges::find_if(model_->monsters, is_boss);
    const std::optional<Point> cell = hiding_place(true);
    if (boss != model_->monsters.end() && cell) settle(*boss, *cell);
  }

  // Nothing is put at a sound in plain view, since it would then be seen.
  void place_what_is_heard() {
    const Content& content = *world_.content;
    for (const Point cell : world_.sight.heard) {
      if (world_.sight.visible.has(cell) || floor_.occupied.has(cell)) continue;
      const auto kind = draw_weighted(content.monsters, rng_, [&](MonsterKind each) {
        return content.monster_weight(each, floor_.depth);
      });
      if (!floor_.map.can_stand_on(cell)) floor_.map.set(cell, Tile{Terrain::Floor});
      if (!kind) continue;
      set_mind(world_, add_monster(world_, make_monster(world_, *kind, cell, floor_.depth)),
               Mind::Wandering);
    }
  }

  World& world_;
  Floor& floor_;
  FloorBeliefs beliefs_;
  Rng& rng_;
  Size size_;
  BitGrid unseen_;
  BitGrid diggable_;  // Unseen, and not on the map's edge.
  BitGrid taken_{size_};
  std::optional<Floor> model_;  // What the new seed would have made here.
};

}  // namespace

Floor known_part_of(const Floor& floor) {
  const TileMap& memory = floor.memory;
  Floor known{.depth = floor.depth,
              .route = floor.route,
              .from_scenario = floor.from_scenario,
              .start = memory.is(floor.start, Layer::Known) ? floor.start : kNotYetFound,
              .exit = memory.find(Terrain::Exit),
              .ways = ways_seen(floor),
              .rooms = rooms_seen(floor),
              .map = memory,
              .fixtures = floor.remembered_fixtures,
              .memory = memory,
              .remembered_items = floor.remembered_items,
              .remembered_fixtures = floor.remembered_fixtures,
              .turns_spent = floor.turns_spent,
              .left_turn = floor.left_turn,
              .occupied = BitGrid(memory.size())};
  std::ranges::copy_if(floor.vaults, std::back_inserter(known.vaults),
                       [](const Vault& vault) { return vault.was_entered(); });
  return known;
}

bool holds_boss(const Floor& floor) {
  return std::ranges::any_of(floor.monsters, is_boss);
}

void guess_floor(World& world, FloorBeliefs beliefs, Rng& rng) {
  FloorGuesser(world, beliefs, rng).guess();
}

}  // namespace emberdeep
