#include "game/monsters/windups.hpp"

#include "base/algorithms.hpp"
#include "base/nouns.hpp"
#include "game/combat/blame.hpp"
#include "game/effects/interpreter.hpp"
#include "game/effects/powers.hpp"
#include "game/light/sight.hpp"
#include "spatial/footprint.hpp"

namespace emberdeep {
namespace {

void land(Turn& turn, const Windup& windup) {
  const AbilityDef& ability = turn.content.abilities[windup.ability];
  Source source{.origin = windup.impact, .cause = {ability.id, indefinite(ability)}};
  if (Creature* owner = windup.owner ? monster_with(turn.world, *windup.owner) : nullptr) {
    source = source_of(turn.content, *owner);
    owner->energy = -owner->speed();
    if (windup.covers(turn.world.hero.at)) expose(turn, *owner);
    turn.tell_of(*owner, event::AbilityUsed{turn.who(*owner), windup.ability});
  } else {
    turn.tell_at(windup.impact, event::AbilityUsed{{}, windup.ability});
  }
  const DoingOf doing(turn, source.user);
  apply_effects(turn, source, ability.power.effects, windup.cells, windup.impact);
}

}  // namespace

void begin_windup(World& world, AbilityKind kind, const Creature* owner, Point target) {
  const AbilityDef& ability = world.content->abilities[kind];
  Floor& floor = world.floor;
  Footprint touched = footprint_on(floor, ability.power.aim, owner ? owner->at : target, target);
  floor.windups.push_back({kind, owner ? std::optional(owner->id) : std::nullopt, touched.impact,
                           std::move(touched.area), world.actions + std::max(1, ability.windup)});
}

void erupt_near_hero(World& world, AbilityKind kind, int turns) {
  if (world.turn % turns != 0) return;
  // Never under the hero's own feet, so there is always a step that avoids it.
  constexpr int kNearest = 2;
  constexpr int kFarthest = 4;
  std::vector<Point> spots =
      (world.sight.line & LocalMask::disc(world.hero.at, kFarthest)).points();
  std::erase_if(spots, [&](Point cell) {
    return distance(cell, world.hero.at) < kNearest || !world.floor.map.is(cell, Layer::Clear);
  });
  if (!spots.empty()) begin_windup(world, kind, nullptr, world.rng.pick(spots));
}

const Windup* windup_of(const World& world, const Creature& owner) {
  return find_by(world.floor.windups, &Windup::owner, std::optional(owner.id));
}

void cancel_windup(World& world, const Creature& owner) {
  std::erase_if(world.floor.windups,
                [&](const Windup& windup) { return windup.owner == owner.id; });
}

void land_windups(Turn& turn) {
  std::vector<Windup>& windups = turn.world.floor.windups;
  // One landing may cancel another, so the list is searched afresh each time.
  const auto is_due = [&](const Windup& windup) { return windup.due <= turn.world.actions; };
  for (auto due = std::ranges::find_if(windups, is_due); due != windups.end();
       due = std::ranges::find_if(windups, is_due)) {
    const Windup windup = std::move(*due);
    windups.erase(due);
    land(turn, windup);
  }
}

}  // namespace emberdeep
