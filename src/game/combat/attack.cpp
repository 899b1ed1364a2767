#include "game/combat/attack.hpp"

#include "game/combat/breath.hpp"
#include "game/combat/edges.hpp"
#include "game/combat/harm.hpp"
#include "game/combat/resolver.hpp"
#include "game/combat/status.hpp"
#include "game/effects/reactions.hpp"
#include "game/items/pack.hpp"
#include "game/light/lantern.hpp"
#include "game/light/light.hpp"
#include "game/light/sight.hpp"
#include "game/monsters/factions.hpp"
#include "game/monsters/senses.hpp"
#include "spatial/line.hpp"

namespace emberdeep {
namespace {

constexpr Dice kFists{1, 3};
constexpr int kFightNoise = 4;

int damage_factor(const World& world, const Creature& attacker, const Creature& defender,
                  const Strike& strike) {
  if (defender.unaware() && attacker.has(Trait::Ambush) && !strike.ranged) return kAmbushFactor;
  return strike.heave && defender.exhaustion() > 0 ? world.rule_set().moves.heave_factor : 1;
}

bool shield_stops(const Creature& defender, const Strike& strike) {
  return strike.ranged && defender.has(Trait::Shielded) && !defender.unaware();
}

void land_hit(Turn& turn, Creature& attacker, Creature& defender, const Strike& strike, int damage,
              bool sneak) {
  lose_hp(turn, defender, damage, {&attacker, cause_of(turn.content, attacker)});
  if (!strike.ranged && attacker.has(Trait::Stagger)) delay(defender, kStaggeringHitEnergy);
  const auto follow_up = [&](Trigger trigger) {
    react(turn, attacker, trigger, &defender, strike.means());
  };
  follow_up(strike.ranged ? Trigger::Shot : Trigger::Hit);
  follow_up(Trigger::Wound);
  if (strike.heave) follow_up(Trigger::Heave);
  if (sneak) follow_up(Trigger::Sneak);
  if (!strike.ranged) react(turn, defender, Trigger::Struck, &attacker);
}

Outcome deal_blow(Turn& turn, Creature& attacker, Creature& defender, const Strike& strike) {
  World& world = turn.world;
  const RulesDef& rules = world.rule_set();
  const Duel duel = duel_between(world, attacker, defender, strike);
  Luck luck(world, defender.id);
  Blow blow = resolver_for(rules.combat).resolve(duel, rules.scales, luck);
  if (shield_stops(defender, strike)) blow = {.effort = blow.effort};

  if (attacker.is_hero() || defender.is_hero()) {
    world.last_blow_turn = world.turn;
    expose(turn, attacker);
    if (attacker.is_hero() && !strike.ranged) expose(turn, defender);
  }
  if (hero_sees(world, attacker) || hero_sees(world, defender)) {
    turn.tell(event::Attacked{turn.who(attacker), turn.who(defender), blow.outcome, blow.damage,
                              strike.ranged, duel.unaware, strike.heave, blow.repaid});
  }

  add_fatigue(attacker, blow.effort);
  if (blow.outcome == Outcome::Hit) {
    land_hit(turn, attacker, defender, strike, blow.damage, duel.unaware);
  } else if (blow.outcome == Outcome::Dodge) {
    add_fatigue(defender, blow.damage);
    if (!strike.ranged) react(turn, defender, Trigger::Dodge, &attacker);
  }
  if (blow.outcome != Outcome::Hit) react(turn, attacker, Trigger::Miss, &defender, strike.means());
  // A kill from hiding makes no sound.
  if (defender.alive() || !duel.unaware) make_noise(turn, defender.at, kFightNoise);
  return blow.outcome;
}

}  // namespace

Strike strike_with(const Creature& attacker, Dice damage, bool ranged) {
  return {damage.plus(attacker.might + attacker.bonus(ranged ? Bonus::ShotDamage : Bonus::Damage)),
          ranged};
}

Strike melee_strike(const World& world, const Creature& attacker) {
  if (attacker.kind) {
    const Dice damage = world.content->monsters[*attacker.kind].damage;
    return damage.highest() == 0 ? Strike{} : strike_with(attacker, damage, false);
  }
  const Item* weapon = equipped_item(world, Category::Weapon);
  return strike_with(
      attacker, weapon ? world.content->items[weapon->kind].damage.plus(weapon->bonus) : kFists,
      false);
}

std::optional<Strike> bow_strike(const World& world, const Creature& attacker) {
  const Item* bow = attacker.is_hero() ? equipped_item(world, Category::Bow) : nullptr;
  if (!bow) return std::nullopt;
  return strike_with(attacker, world.content->items[bow->kind].damage.plus(bow->bonus), true);
}

Strike heave_strike(const World& world, const Creature& attacker) {
  return {.damage = melee_strike(world, attacker).damage, .heave = true};
}

bool is_hindered(const World& world, const Creature& attacker, const Creature& defender) {
  if (!breath_counts(world) || attacker.has(Trait::Eyeless)) return false;
  if (attacker.faction() != Faction::Hero && is_in_glare(world, attacker.at)) return true;
  return !attacker.has(Trait::OfTheDark) && !is_lit(world, defender);
}

Duel duel_between(const World& world, const Creature& attacker, const Creature& defender,
                  const Strike& strike) {
  const RulesDef& rules = world.rule_set();
  const int floors_gained = attacker.is_hero() ? world.tally.deepest - 1 : 0;
  const bool guarded = defender.is(Stance::Guarding);
  const Edges edges = edges_between(world, attacker, defender, strike.means());
  return {
      .by_hero = attacker.is_hero(),
      .ranged = strike.ranged,
      .skill = attacker.stat(strike.ranged ? Stat::Ag : attacker.melee_stat()) + edges.skill,
      .attacker_exhaustion = felt_exhaustion(world, attacker),
      .hindrance = is_hindered(world, attacker, defender) ? rules.moves.hindrance : 0,
      .damage =
          strike.damage.times(damage_factor(world, attacker, defender, strike)).plus(edges.damage),
      .extra_attack = floors_gained * rules.attack_per_floor,
      .percent = edges.percent,
      .agility = defender.stat(Stat::Ag) + edges.agility,
      .defender_exhaustion = felt_exhaustion(world, defender),
      .armour = edges.pierces ? 0 : defender.armour(),
      .unaware = defender.unaware(),
      .heave = strike.heave ? rules.moves.heave_fatigue : 0,
      .undodgeable = strike.heave || edges.sure,
      .guard = guarded ? rules.moves.guard_agility : 0,
      .guarded = guarded};
}

void guard(Turn& turn, Creature& creature) {
  creature.stances.add(Stance::Guarding);
  turn.tell_of(creature, event::Happening::Guards);
  react(turn, creature, Trigger::Guard);
}

Odds odds_of(const World& world, const Creature& attacker, const Creature& defender,
             const Strike& strike) {
  if (strike.damage == Dice{} || shield_stops(defender, strike)) return {.miss = Odds::kWays};
  const RulesDef& rules = world.rule_set();
  return resolver_for(rules.combat)
      .odds(duel_between(world, attacker, defender, strike), rules.scales);
}

Outcome attack(Turn& turn, Creature& attacker, Creature& defender, const Strike& strike) {
  if (strike.damage == Dice{} || !defender.alive()) return Outcome::Miss;
  const Outcome outcome = deal_blow(turn, attacker, defender, strike);
  provoke(turn, defender, attacker);

  const World& world = turn.world;
  if (resolver_for(world.rule_set().combat).survivor_strikes_back() && !strike.ranged &&
      attacker.alive() && defender.alive() && defender.can(Activity::Melee) &&
      within_reach(world, defender, attacker.at)) {
    const Strike counter = melee_strike(world, defender);
    // NOLINTNEXTLINE(readability-suspicious-call-argument): the roles are reversed.
    if (counter.damage != Dice{}) deal_blow(turn, defender, attacker, counter);
  }
  return outcome;
}

bool within_reach(const World& world, const Creature& attacker, Point cell) {
  const int steps = distance(attacker.at, cell);
  if (steps <= 1 || steps > attacker.reach()) return steps == 1;
  const std::vector<Point> line =
      line_of_fire(world.floor.map.layer(Layer::Clear), attacker.at, cell, steps);
  return !line.empty() && line.back() == cell;
}

void melee(Turn& turn, Creature& attacker, Creature& defender) {
  const Strike strike = melee_strike(turn.world, attacker);
  const Point origin = attacker.at;
  attack(turn, attacker, defender, strike);
  if (!attacker.has(Trait::Sweep)) return;
  for (const Point way : kEightWays) {
    Creature* other = creature_at(turn.world, origin + way);
    if (!other || other == &defender || !hostile(turn.world, attacker, *other)) continue;
    if (attacker.alive() && attacker.at == origin) attack(turn, attacker, *other, strike);
  }
}

}  // namespace emberdeep
