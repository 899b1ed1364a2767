// Monsters come in groups. A leader is drawn by weight for the depth, and put in a wide space away
// from other groups. Its fellows and escorts take the nearest free cells, ring by ring.
//
// Two rules keep a floor fair. Nothing starts within sight of the hero. And a monster that never
// moves stands only where there is a way all round it, so that it cannot plug a corridor.

#include "base/lottery.hpp"
#include "mapgen/cells.hpp"
#include "mapgen/draft.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep::mapgen {
namespace {

constexpr int kGroupSpread = 4;  // In steps from the leader.
constexpr int kGroupGap = 6;     // Between leaders, while there is space.

bool swims(const MonsterDef& monster) {
  return monster.perks.traits.has(Trait::Aquatic);
}

bool stays_put(const MonsterDef& monster) {
  return monster.perks.traits.has(Trait::Rooted) || monster.perks.traits.has(Trait::Lurker);
}

// Where monsters may still go.
struct Vacancies {
  BitGrid land;
  BitGrid water;
  BitGrid thoroughfare;  // The safe cells, less those of monsters that stay put.
  BitGrid lonely;        // Not near a group.

  BitGrid open_to(const MonsterDef& monster) const {
    if (swims(monster)) return water;
    // With a way all round it, it cannot be in a corridor or a doorway.
    return stays_put(monster) ? land & roomy(thoroughfare) : land;
  }
};

Vacancies find_vacancies(const FloorDraft& draft) {
  const TileMap& map = draft.plan.map;
  const BitGrid allowed = draft.carved - cells_around(draft.plan.start, kMaxRadius);
  Vacancies vacancies{.land = allowed & draft.safe() & map.layer(Layer::Clear),
                      .water = BitGrid(kFloorSize),
                      .thoroughfare = draft.safe() & map.layer(Layer::Clear),
                      .lonely = allowed};
  vacancies.land.remove(draft.plan.goal);
  for (const WayDown& way : draft.plan.ways) vacancies.land.remove(way.at);
  if (draft.plan.exit) vacancies.land.remove(*draft.plan.exit);
  for (const PlannedItem& lying : draft.plan.items) vacancies.land.remove(lying.at);
  for (const Point p : (allowed - draft.safe()).points()) {
    if (map.is(p, Quality::Wet) && map.is(p, Layer::Walkable) && map[p] == Tile{map[p].terrain})
      vacancies.water.add(p);
  }
  return vacancies;
}

void occupy(FloorDraft& draft, Vacancies& vacancies, PlannedMonster monster) {
  draft.plan.monsters.push_back(monster);
  vacancies.land.remove(monster.at);
  vacancies.water.remove(monster.at);
  if (stays_put(draft.content.monsters[monster.kind])) vacancies.thoroughfare.remove(monster.at);
}

// Each takes a free cell as near to the leader as there is one, on the same side of any door.
void add_followers(FloorDraft& draft, Vacancies& vacancies, PlannedMonster leader, MonsterKind kind,
                   int count) {
  if (count <= 0) return;
  const BitGrid& clear = draft.plan.map.layer(Layer::Clear);
  for (int steps = 1; steps <= kGroupSpread && count > 0; ++steps) {
    const BitGrid nearby = flood(clear, leader.at, Ways::Eight, steps);
    for (; count > 0; --count) {
      const auto p = pick_cell(nearby & vacancies.open_to(draft.content.monsters[kind]), draft.rng);
      if (!p) break;
      occupy(draft, vacancies, {kind, *p, leader.mind, leader.faction});
    }
  }
}

// The cells beside the ground that a monster fights best on.
BitGrid haunts_of(const FloorDraft& draft, const MonsterDef& monster) {
  BitGrid cells(kFloorSize);

  (draft.carved - draft.spare).for_each([&](Point p) {
    if (monster.haunts.has(draft.plan.map[p].terrain)) cells.add(p);
  });
  return cells.grown();
}

void place_group(FloorDraft& draft, Vacancies& vacancies, MonsterKind kind) {
  const MonsterDef& monster = draft.content.monsters[kind];
  const BitGrid places = preferring(vacancies.open_to(monster), vacancies.lonely);
  const BitGrid wide = preferring(places, roomy(vacancies.land).grown());
  const auto at = monster.haunts.empty()
                      ? pick_cell(wide, draft.rng)
                      : pick_cell(preferring(wide, haunts_of(draft, monster)), draft.rng);
  if (!at) return;

  const bool asleep = draft.rng.percent(draft.route.asleep.value_or(monster.asleep));
  const PlannedMonster leader{kind, *at, asleep ? Mind::Asleep : Mind::Wandering, monster.faction};
  occupy(draft, vacancies, leader);
  add_followers(draft, vacancies, leader, kind, monster.group.roll(draft.rng) - 1);
  for (const Escort& escort : monster.escorts) {
    add_followers(draft, vacancies, leader, escort.monster, escort.count.roll(draft.rng));
  }
  vacancies.lonely -= cells_around(*at, kGroupGap);
}

std::optional<MonsterKind> draw_monster(FloorDraft& draft, auto&& fits) {
  const ActDef& act = draft.act;
  return draw_weighted(draft.content.monsters, draft.rng, [&](MonsterKind kind) {
    const MonsterDef& monster = draft.content.monsters[kind];
    return fits(monster) ? monster.rarity.weight_at(draft.depth, kind, act.monsters) : 0;
  });
}

}  // namespace

std::optional<MonsterKind> draw_guard(FloorDraft& draft) {
  return draw_monster(
      draft, [](const MonsterDef& monster) { return !swims(monster) && !stays_put(monster); });
}

void place_monsters(FloorDraft& draft) {
  // The start avoids the guards of prefabs. On a floor too crowded for that, they give way.
  std::erase_if(draft.plan.monsters, [&](const PlannedMonster& guard) {
    return within_radius(guard.at, draft.plan.start, kMaxRadius);
  });
  Vacancies vacancies = find_vacancies(draft);
  const auto add_group = [&](auto&& is_wanted) {
    const bool wet = !vacancies.water.empty();
    const auto fits = [&](const MonsterDef& monster) { return wet || !swims(monster); };
    auto kind =
        draw_monster(draft, [&](const MonsterDef& it) { return fits(it) && is_wanted(it); });
    if (!kind) kind = draw_monster(draft, fits);
    if (kind) place_group(draft, vacancies, *kind);
  };

  const RouteDef& route = draft.route;
  for (int left = route.groups.roll(draft.rng); left > 0; --left) {
    add_group([&](const MonsterDef& monster) {
      return (route.sides.empty() ||
              monster.faction == route.sides[left % count_of(route.sides)]) &&
             (route.traits.empty() || has_any(monster.perks.traits, route.traits));
    });
  }
  for (int left = draft.act.groups.roll(draft.rng); left > 0; --left)
    add_group([](const MonsterDef& /*any*/) { return true; });
}

}  // namespace emberdeep::mapgen
