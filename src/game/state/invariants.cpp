#include "game/state/invariants.hpp"

#include <fmt/format.h>

#include <set>

#include "base/algorithms.hpp"
#include "game/state/profile.hpp"
#include "game/turn/choices.hpp"

namespace emberdeep {
namespace {

class Audit {
 public:
  explicit Audit(const World& world) : world_(world) {}

  Failure run() {
    require(world_.hero.is_hero() && !world_.hero.kind, "the hero is not the hero");
    require(world_.hero.alive() == (world_.state != RunState::Dead),
            "the hero's health and the state of the run disagree");
    const Tally& tally = world_.tally;
    require(tally.unseen_kills <= tally.kills && tally.unseen_bosses <= tally.bosses,
            "more deaths are unseen than there were");
    floor(world_.floor, &world_.hero);
    for (const Floor& other : world_.other_floors) floor(other, nullptr);
    inventory();
    for (const PendingChoice& choice : world_.choices)
      require(!options_for(world_, choice).empty(), "a choice has no options");
    return failure_;
  }

 private:
  bool require(bool holds, std::string_view otherwise) {
    if (!holds && !failure_) failure_ = Error{std::string(otherwise)};
    return holds;
  }

  void creature(const Creature& one, const Floor& on, BitGrid& occupied) {
    const auto check = [&](bool holds, std::string_view otherwise) {
      return holds || require(false, fmt::format("creature {} on floor {} {}", one.id.number,
                                                 on.depth, otherwise));
    };
    check(one.id.number >= kHeroId.number && one.id.number <= world_.last_id &&
              ids_.insert(one.id).second,
          "has an id that is not its own");
    if (!check(on.map.can_stand_on(one.at), "is not on open ground")) return;
    check(!occupied.has(one.at), "shares a cell");
    occupied.add(one.at);
    check(one.is_hero() || (one.kind && one.alive()), "is dead, or of no kind");
    check(one.hp >= 0 && one.hp <= one.max_hp, "has impossible health");
    check(one.fatigue >= 0 && one.fatigue <= one.most_fatigue(), "has impossible fatigue");
    check(
        std::ranges::all_of(kAll<Stat>, [&](Stat stat) { return one.stats[stat] >= kLowestStat; }),
        "lacks a stat");
    check(one.profile == profile_of(world_, one), "has a stale profile");
    const Brain& brain = one.brain;
    check(on.map.contains(brain.post) && on.map.contains(brain.goal.value_or(one.at)) &&
              all_on(on, brain.route),
          "is bound for a cell off the map");
  }

  static bool all_on(const Floor& on, const std::vector<Point>& cells) {
    return std::ranges::all_of(cells, [&](Point cell) { return on.map.contains(cell); });
  }

  void floor(const Floor& one, const Creature* hero) {
    const auto check = [&](bool holds, std::string_view otherwise) {
      return holds || require(false, fmt::format("floor {} {}", one.depth, otherwise));
    };
    check(one.depth <= world_.content->last_depth() && one.depth <= world_.tally.deepest &&
              floors_.insert(one.depth).second,
          "should not exist");
    check(one.memory.size() == one.map.size(), "is remembered at another size");
    check(one.map.layer(Layer::Known).inverted().empty(), "has a hole in its map");
    for (const Point cell : {one.start, one.goal, one.exit.value_or(one.start)}) {
      check(one.map.can_stand_on(cell), "has stairs that are not on open ground");
    }

    BitGrid occupied(one.map.size());
    if (hero) creature(*hero, one, occupied);
    for (const Creature& monster : one.monsters) creature(monster, one, occupied);
    check(occupied == one.occupied, "has lost track of who is where");
    for (const FloorItem& lying : one.items)
      check(one.map.is(lying.at, Layer::Walkable) && lying.item.count > 0,
            "has an item out of reach");
    for (const FloorItem& lying : one.remembered_items)
      check(one.map.contains(lying.at), "remembers an item off the map");
    for (const auto* list : {&one.fixtures, &one.remembered_fixtures}) {
      for (const Fixture& fixture : *list)
        check(one.map.contains(fixture.at), "has a fixture off the map");
    }
    for (const WayDown& way : one.ways)
      check(one.map.terrain(way.at) == Terrain::StairsDown, "has a way down with no stairs");
    const auto holds = [&](Rect area) {
      return one.map.contains(area.corner()) && area.width > 0 && area.height > 0 &&
             one.map.contains({area.right() - 1, area.bottom() - 1});
    };
    check(std::ranges::all_of(one.rooms, holds, &Room::area), "has a room off the map");
    for (const Vault& vault : one.vaults) {
      const auto is_inside = [&](const VaultMark& mark) { return vault.area.contains(mark.at); };
      check(holds(vault.area) && std::ranges::all_of(vault.marks, is_inside),
            "has a vault off the map");
    }
    for (const Windup& windup : one.windups) {
      check(one.map.contains(windup.impact) && all_on(one, windup.cells), "has a mark off the map");
      check(!windup.owner || find_by(one.monsters, &Creature::id, *windup.owner),
            "has a mark that nobody made");
    }
  }

  void inventory() {
    const Inventory& held = world_.inventory;
    const Content& content = *world_.content;
    require(held.oil >= 0 && held.oil <= content.dungeon.max_oil,
            "the lantern holds an impossible amount of oil");
    require(!held.lantern_at || world_.floor.map.is(*held.lantern_at, Layer::Walkable),
            "the lantern is out of reach");
    require(held.turned_to.value_or(Flame::Low) == Flame::Low || held.turned_to == Flame::High,
            "the flame is turned to neither low nor high");

    EnumMap<Category, int> worn;
    int last_slot = -1;
    for (const Carried& carried : held.pack) {
      const Category category = content.items[carried.item.kind].category;
      require(std::exchange(last_slot, carried.slot) < carried.slot && carried.slot < kPackSlots,
              "the pack is out of order");
      require(carried.item.count > 0, "the pack holds an empty stack");
      require(!carried.equipped || ++worn[category] <= equipment_slots(category),
              "too much is equipped");
    }
    for (const auto& [kind, look, known] : held.disguises) {
      require(content.looks[look].category == content.items[kind].category,
              "an item has the look of another category");
    }
  }

  const World& world_;
  Failure failure_;
  std::set<CreatureId> ids_;
  std::set<int> floors_;
};

}  // namespace

Failure check_invariants(const World& world) {
  return Audit(world).run();
}

}  // namespace emberdeep
