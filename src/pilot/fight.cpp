#include "pilot/fight.hpp"

#include <algorithm>

#include "base/algorithms.hpp"
#include "pilot/caution.hpp"
#include "pilot/conditions.hpp"
#include "pilot/routes.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep::pilot {

bool is_winded(const Knowledge& known) {
  return known.view.hero.exhaustion() > 0 &&
         known.catalogue.rules[known.view.rules].exhaustion_hinders;
}

std::optional<Command> strike(const Knowledge& known, const MonsterView& monster) {
  const View& view = known.view;
  const command::Attack blow{monster.at};
  const command::Fire shot{monster.at};
  const bool in_reach = known.allows(blow);
  const bool shoots_better =
      monster.shot && monster.shot->promise() > (in_reach ? monster.odds.promise() : 0);
  if (shoots_better && known.allows(shot) && has_clear_shot(view, {Shape::Bolt}, monster.at))
    return shot;
  return in_reach ? std::optional<Command>(blow) : std::nullopt;
}

std::optional<Command> close_in(const Knowledge& known, const MonsterView& monster) {
  const View& view = known.view;
  constexpr int kLongestApproach = 2 * kMaxRadius;
  if (distance(view.hero.at, monster.at) == 1) return std::nullopt;
  return first_move(view, path_to(open_ground(known) - enemy_cells(view), view.hero.at, monster.at,
                                  kLongestApproach));
}

namespace {

// A spell that harms one enemy and nothing else is a caster's ordinary blow.
bool is_plain_bolt(const AbilityEntry& entry) {
  return entry.aim.shape == Shape::Bolt && entry.aim.radius == 0 && !entry.needs_bow &&
         entry.purposes == EnumSet{Purpose::Harms};
}

// For a spell that needs no roll to hit, or a blow that may never be struck.
Odds odds_of_harm(const Impact& impact) {
  const int hit =
      static_cast<int>(std::int64_t{impact.harmed.millionths} * Odds::kWays / Chance::kCertain);
  return {.miss = Odds::kWays - hit,
          .hit = hit,
          .least = impact.least_wound,
          .most = impact.damage.most};
}

Odds odds_of_blow(const Knowledge& known, const MonsterView& monster, const Command& blow) {
  if (!is_unsteady(known.view.hero, known.catalogue)) return monster.odds;
  const Forecast forecast = known.queries.forecast(blow);
  const Impact* impact = find_by(forecast.targets, &Impact::id, monster.id);
  return impact && forecast.stumbles ? odds_of_harm(*impact) : monster.odds;
}

bool can_close_in(const Knowledge& known) {
  const HeroView& hero = known.view.hero;
  return !is_unsteady(hero, known.catalogue) &&
         !is_kept_from(Activity::Melee, hero, known.catalogue);
}

std::optional<Attack> cast_bolt(const Knowledge& known, const MonsterView& monster) {
  const View& view = known.view;
  for (const AbilityView& ability : view.hero.abilities) {
    const AbilityEntry& entry = known.catalogue.abilities[ability.kind];
    const command::UseAbility spell{ability.kind, monster.at};
    // A fire spreads for longer than a forecast looks.
    const bool starts_fire = entry.fiery && view.map.has_fuel(monster.at);
    if (!is_plain_bolt(entry) || starts_fire || view.hero.exhaustion() > 0 ||
        !known.allows(spell) || !has_clear_shot(view, entry.aim, monster.at))
      continue;
    const Forecast forecast = known.queries.forecast(spell);
    const Impact* impact = find_by(forecast.targets, &Impact::id, monster.id);
    if (impact && impact->harmed && !forecast.is_risky())
      return Attack{Attack::Kind::Spell, impact->odds.value_or(odds_of_harm(*impact)), spell};
  }
  return std::nullopt;
}

Advice choose_move(const Knowledge& known) {
  const View& view = known.view;
  if (is_winded(known)) return command::Wait{};
  for (const MonsterView& monster : view.monsters) {
    if (const std::optional<Attack> attack = attack_on(known, monster); attack && attack->command)
      return *attack->command;
    if (!can_close_in(known)) return Halt{Reason::Impaired};
    if (const std::optional<Command> move = close_in(known, monster)) return *move;
  }
  return Halt{Reason::NoWay, view.monsters.front().at};
}

}  // namespace

std::optional<Attack> attack_on(const Knowledge& known, const MonsterView& monster) {
  const Attack blow{Attack::Kind::Blow, monster.odds};
  if (!known.is_live()) return blow;
  if (std::optional<Attack> spell = cast_bolt(known, monster)) return spell;
  if (const std::optional<Command> command = strike(known, monster)) {
    return std::holds_alternative<command::Fire>(*command)
               ? Attack{Attack::Kind::Shot, *monster.shot, command}
               : Attack{blow.kind, odds_of_blow(known, monster, *command), command};
  }
  const auto is_bolt = [&](const AbilityView& ability) {
    return is_plain_bolt(known.catalogue.abilities[ability.kind]);
  };
  const bool fights_from_afar =
      known.view.equipped(Category::Bow) || std::ranges::any_of(known.view.hero.abilities, is_bolt);
  return fights_from_afar || !can_close_in(known) ? std::nullopt : std::optional(blow);
}

Advice auto_fight(const Knowledge& known) {
  const View& view = known.view;
  const HeroView& hero = view.hero;
  if (view.state != RunState::Playing || view.choice) return Halt{Reason::Interrupted};
  if (view.monsters.empty()) return Halt{Reason::NoEnemy};
  if (is_marked(view, hero.at)) return Halt{Reason::TooDangerous};
  for (const MonsterView& monster : view.monsters) {
    if (monster.threat.most >= hero.hp) return Halt{Reason::TooDangerous, monster.at};
  }
  if (is_harmful(known, hero.at)) return Halt{Reason::Harmed};
  Advice advice = choose_move(known);
  const auto* command = std::get_if<Command>(&advice);
  if (command && could_kill(known, *command)) return Halt{Reason::TooDangerous};
  return advice;
}

}  // namespace emberdeep::pilot
