#include "game/monsters/threats.hpp"

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "game/effects/interpreter.hpp"
#include "game/sight.hpp"
#include "spatial/footprint.hpp"

namespace emberdeep {
namespace {

void land(Turn& turn, const Threat& threat) {
  const AbilityDef& ability = turn.content.abilities[threat.ability];
  Source source{.origin = threat.impact, .cause = {ability.id, with_article(ability.name)}};
  if (Creature* owner = threat.owner ? monster_with(turn.world, *threat.owner) : nullptr) {
    source = source_of(turn.content, *owner);
    owner->energy = -owner->speed();
    if (contains(threat.cells, turn.world.hero.at)) expose(turn, *owner);
    turn.tell_of(*owner, event::AbilityUsed{turn.who(*owner), threat.ability});
  } else {
    turn.tell_at(threat.impact, event::AbilityUsed{{}, threat.ability});
  }
  apply_effects(turn, source, ability.power.effects, threat.cells, threat.impact);
}

}  // namespace

void mark_threat(World& world, AbilityKind kind, const Creature* owner, Point target) {
  const AbilityDef& ability = world.content->abilities[kind];
  Floor& floor = world.floor;
  Footprint touched = footprint(floor.map.layer(Layer::Clear), floor.occupied, ability.power.aim,
                                owner ? owner->at : target, target);
  floor.threats.push_back({kind, owner ? std::optional(owner->id) : std::nullopt, touched.impact,
                           std::move(touched.area), world.actions + std::max(1, ability.windup)});
}

const Threat* threat_of(const World& world, const Creature& owner) {
  return find_by(world.floor.threats, &Threat::owner, std::optional(owner.id));
}

void cancel_threat(World& world, const Creature& owner) {
  std::erase_if(world.floor.threats,
                [&](const Threat& threat) { return threat.owner == owner.id; });
}

void land_threats(Turn& turn) {
  std::vector<Threat>& threats = turn.world.floor.threats;
  // One landing may cancel another, so the list is searched afresh each time.
  const auto is_due = [&](const Threat& threat) { return threat.due <= turn.world.actions; };
  for (auto due = std::ranges::find_if(threats, is_due); due != threats.end();
       due = std::ranges::find_if(threats, is_due)) {
    const Threat threat = std::move(*due);
    threats.erase(due);
    land(turn, threat);
  }
}

}  // namespace emberdeep
