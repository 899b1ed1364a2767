#include "pilot/fight.hpp"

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
std::optional<Command> cast_bolt(const Knowledge& known, const MonsterView& monster) {
  const View& view = known.view;
  for (const AbilityView& ability : view.hero.abilities) {
    const AbilityEntry& entry = known.catalogue.abilities[ability.kind];
    const bool plain = entry.aim.shape == Shape::Bolt && entry.aim.radius == 0 &&
                       !entry.needs_bow && entry.purposes == EnumSet{Purpose::Harms};
    const bool backfires = entry.fiery && (known.catalogue.monsters[monster.kind].fireproof ||
                                           view.map.has_fuel(monster.at));
    const command::UseAbility spell{ability.kind, monster.at};
    if (plain && !backfires && known.allows(spell) && view.hero.exhaustion() == 0 &&
        has_clear_shot(view, entry.aim, monster.at))
      return spell;
  }
  return std::nullopt;
}

}  // namespace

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
  if (is_winded(known)) return command::Wait{};

  for (const MonsterView& monster : view.monsters) {
    if (const std::optional<Command> spell = cast_bolt(known, monster)) return *spell;
    if (const std::optional<Command> blow = strike(known, monster)) return *blow;
    if (is_unsteady(hero, known.catalogue) || is_kept_from(Activity::Melee, hero, known.catalogue))
      return Halt{Reason::Impaired};
    if (const std::optional<Command> move = close_in(known, monster)) return *move;
  }
  return Halt{Reason::NoWay, view.monsters.front().at};
}

}  // namespace emberdeep::pilot
