#include "game/effects/interpreter.hpp"

#include "base/algorithms.hpp"
#include "content/danger.hpp"
#include "game/combat/breath.hpp"
#include "game/combat/harm.hpp"
#include "game/effects/abilities.hpp"
#include "game/effects/conditions.hpp"
#include "game/effects/powers.hpp"
#include "game/effects/verbs.hpp"
#include "game/light/sight.hpp"
#include "game/monsters/factions.hpp"
#include "game/monsters/senses.hpp"
#include "game/monsters/windups.hpp"
#include "game/state/profile.hpp"
#include "game/terrain/elements.hpp"
#include "game/turn/luck.hpp"
#include "spatial/footprint.hpp"

namespace emberdeep {
namespace {

struct Target {
  Point cell;
  Creature* creature = nullptr;
  bool spared = false;  // An attack did not hit it.
  bool affected = false;
};

template <class V>
concept GroundVerb =
    requires(const Casting& casting, const V& verb) { perform(casting, verb, Point{}); };

bool is_for(const World& world, Recipient recipient, const Source& source,
            const Creature* creature) {
  if (recipient == Recipient::Target || recipient == Recipient::Self) return true;
  const Faction side = source.user ? source.user->faction() : Faction::Dungeon;
  return creature &&
         hostile(*world.content, side, creature->faction()) == (recipient == Recipient::Enemy);
}

void tell_resisted(Turn& turn, const Creature& creature, const Effect& effect) {
  if (const auto* status = std::get_if<verb::Inflict>(&effect.verb)) {
    turn.tell_of(creature,
                 event::StatusChanged{turn.who(creature), status->status, event::Change::Resisted});
  } else {
    const bool harm = std::holds_alternative<verb::Damage>(effect.verb);
    turn.tell_of(creature, harm ? event::Happening::Unharmed : event::Happening::Resists);
  }
}

// Returns whether the hero saw it do anything.
bool apply_to(const Casting& casting, const Effect& effect, Target& target) {
  Turn& turn = casting.turn;
  World& world = turn.world;
  Creature* creature = target.creature;
  // The dying still carry out their last reaction.
  const bool dead_counts = effect.recipient == Recipient::Self || casting.source.is_ground;
  if (creature && !creature->alive() && !dead_counts) creature = nullptr;
  if (target.spared || !is_for(world, effect.recipient, casting.source, creature)) return false;
  if (!all_are_true(world, effect.only_if, creature, target.cell) ||
      any_is_true(world, effect.unless, creature, target.cell))
    return false;
  Luck luck(world, creature ? creature->id : CreatureId{});
  if (effect.chance < 100 && !luck.percent(effect.chance)) return false;

  const bool in_view =
      creature ? hero_sees(world, *creature) : world.sight.visible.has(target.cell);
  if (creature && effect.resist && passes_test(world, *creature, *effect.resist)) {
    if (!casting.source.is_ground) tell_resisted(turn, *creature, effect);
    return in_view;
  }
  const bool worked = std::visit(
      [&]<class V>(const V& verb) {
        if constexpr (GroundVerb<V>) {
          return perform(casting, verb, target.cell);
        } else if constexpr (std::same_as<V, verb::Damage>) {
          if (creature) return perform(casting, verb, *creature);
          return strike_ground(turn, target.cell, verb.element, false);
        } else {
          return creature && perform(casting, verb, *creature);
        }
      },
      effect.verb);
  target.affected |= worked;
  if (std::holds_alternative<verb::Attack>(effect.verb)) {
    target.spared = !worked;
    return creature != nullptr;
  }
  return worked && in_view;
}

void show_flight(Turn& turn, std::vector<Point> path, std::span<const Point> area,
                 std::span<const Effect> effects) {
  if (path.size() <= 1 && area.size() <= 1) return;
  event::Flew flight{std::move(path), {area.begin(), area.end()}, element_of(effects)};
  const auto unseen = [&](Point cell) { return !turn.world.sight.visible.has(cell); };
  std::erase_if(flight.path, unseen);
  std::erase_if(flight.area, unseen);
  if (flight.path.size() > 1 || flight.area.size() > 1) turn.tell(std::move(flight));
}

// A command that cannot be paid for is refused, but a reaction or an unknown item can only fail.
bool can_pay_for(const World& world, const Source& source, std::span<const Effect> effects,
                 std::span<const Point> area) {
  if (!source.user || !source.user->is_hero()) return true;
  const bool on_user = area.size() == 1 && area.front() == source.user->at;
  return oil_price(*world.content, effects, on_user) <= world.inventory.oil;
}

bool apply_with_flight(Turn& turn, const Source& source, std::span<const Effect> effects,
                       Footprint touched) {
  if (!can_pay_for(turn.world, source, effects, touched.area)) return false;
  show_flight(turn, std::move(touched.path), touched.area, effects);
  std::vector<Target> targets;
  targets.reserve(touched.area.size());
  for (const Point cell : touched.area) targets.push_back({cell, creature_at(turn.world, cell)});

  const Casting casting{turn, source, touched.impact};
  bool seen = false;
  for (const Effect& effect : effects) {
    if (effect.recipient != Recipient::Self) {
      for (Target& target : targets) {
        if (target.creature || effect.recipient == Recipient::Target)
          seen |= apply_to(casting, effect, target);
      }
    } else if (source.user && (targets.empty() || !std::ranges::all_of(targets, &Target::spared))) {
      Target self{source.user->at, source.user};
      seen |= apply_to(casting, effect, self);
    }
  }
  return seen;
}

}  // namespace

Source source_of(const Content& content, Creature& user) {
  return {&user, user.at, cause_of(content, user), user.might};
}

bool apply_effects(Turn& turn, const Source& source, std::span<const Effect> effects,
                   std::span<const Point> cells, Point impact) {
  return apply_with_flight(turn, source, effects, {{}, impact, {cells.begin(), cells.end()}});
}

Consequence apply_effects_to(Turn& turn, const Source& source, std::span<const Effect> effects,
                             Creature& creature) {
  const Casting casting{turn, source, creature.at};
  Target target{creature.at, &creature};
  Consequence result;
  for (const Effect& effect : effects) {
    apply_to(casting, effect, target);
    if (!std::exchange(target.affected, false)) continue;
    result.changed = true;
    result.cost |=
        danger_of(turn.content, std::span(&effect, 1), {creature.is_hero()}) != Danger::None;
  }
  return result;
}

bool unleash(Turn& turn, const Source& source, Aim aim, std::span<const Effect> effects,
             Point target) {
  const Floor& floor = turn.world.floor;
  Footprint touched = footprint_on(floor, aim, source.origin, target);
  // The far side of a burst goes first, so that what it shoves makes way for the near side.
  if (aim.radius > 0) {
    std::ranges::sort(touched.area, {},
                      [&](Point cell) { return std::pair(-distance(cell, touched.impact), cell); });
  }
  return apply_with_flight(turn, source, effects, std::move(touched));
}

void use_ability(Turn& turn, Creature& user, AbilityKind kind, Point target) {
  World& world = turn.world;
  const AbilityDef& ability = turn.content.abilities[kind];
  add_fatigue(user, fatigue_cost(user, ability));
  start_cooldown(world, user, kind);
  if (ability.spell && !ability.unseen) user.stances.add(Stance::Casting);
  if (!user.is_hero() && target == world.hero.at) expose(turn, user);

  const bool winds_up = ability.windup > 0 && !user.is_hero();
  turn.tell_of(user, event::AbilityUsed{turn.who(user), kind, winds_up});
  if (winds_up) {
    begin_windup(world, kind, &user, target);
  } else {
    unleash(turn, source_of(turn.content, user), ability.power.aim, ability.power.effects, target);
  }
}

}  // namespace emberdeep
