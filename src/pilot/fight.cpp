#include "pilot/fight.hpp"

#include "pilot/conditions.hpp"
#include "pilot/routes.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep::pilot {

bool is_winded(const View& view, const Catalogue& catalogue) {
  return view.hero.exhaustion() > 0 && catalogue.rules[view.rules].exhaustion_hinders;
}

std::optional<Command> strike(const View& view, const Catalogue& catalogue,
                              const MonsterView& monster) {
  const HeroView& hero = view.hero;
  const int steps = distance(hero.at, monster.at);
  const bool can_swing = !is_kept_from(Activity::Melee, hero, catalogue) &&
                         (steps == 1 || !is_unsteady(hero, catalogue));
  const bool in_reach = steps <= hero.reach && can_swing;

  const PackEntry* bow = view.equipped(Category::Bow);
  const ItemEntry* entry = bow ? catalogue.entry(bow->item) : nullptr;
  const bool shoots = entry && monster.shot && (steps > 1 || hero.point_blank) &&
                      monster.shot->promise() > (in_reach ? monster.odds.promise() : 0);
  if (shoots && has_clear_shot(view, {Shape::Bolt, entry->range}, monster.at))
    return command::Fire{monster.at};
  return in_reach ? std::optional<Command>(command::Attack{monster.at}) : std::nullopt;
}

std::optional<Command> close_in(const View& view, const Catalogue& catalogue,
                                const MonsterView& monster) {
  constexpr int kLongestApproach = 2 * kMaxRadius;
  if (distance(view.hero.at, monster.at) == 1) return std::nullopt;
  return first_move(view, path_to(open_ground(view, catalogue) - view.bodies(), view.hero.at,
                                  monster.at, kLongestApproach));
}

namespace {

// A spell that harms one enemy and nothing else is a caster's ordinary blow.
std::optional<Command> cast_bolt(const View& view, const Catalogue& catalogue,
                                 const MonsterView& monster) {
  for (const AbilityView& ability : view.hero.abilities) {
    const AbilityEntry& entry = catalogue.abilities[ability.kind];
    const bool plain = entry.aim.shape == Shape::Bolt && entry.aim.radius == 0 &&
                       !entry.needs_bow && entry.purposes == EnumSet{Purpose::Harms};
    const bool backfires = entry.fiery && (catalogue.monsters[monster.kind].fireproof ||
                                           view.map.has_fuel(monster.at));
    if (plain && !backfires && ability.ready_in == 0 && view.hero.exhaustion() == 0 &&
        has_clear_shot(view, entry.aim, monster.at))
      return command::UseAbility{ability.kind, monster.at};
  }
  return std::nullopt;
}

}  // namespace

Advice auto_fight(const View& view, const Catalogue& catalogue) {
  const HeroView& hero = view.hero;
  if (view.state != RunState::Playing || view.choice) return Halt{Reason::Interrupted};
  if (view.monsters.empty()) return Halt{Reason::NoEnemy};
  if (is_marked(view, hero.at)) return Halt{Reason::TooDangerous};
  for (const MonsterView& monster : view.monsters) {
    if (monster.threat.most >= hero.hp) return Halt{Reason::TooDangerous, monster.at};
  }
  if (is_harmful(view, hero.at)) return Halt{Reason::Harmed};
  if (is_winded(view, catalogue)) return command::Wait{};

  for (const MonsterView& monster : view.monsters) {
    if (const std::optional<Command> spell = cast_bolt(view, catalogue, monster)) return *spell;
    if (const std::optional<Command> blow = strike(view, catalogue, monster)) return *blow;
    if (is_unsteady(hero, catalogue) || is_kept_from(Activity::Melee, hero, catalogue))
      return Halt{Reason::Impaired};
    if (const std::optional<Command> move = close_in(view, catalogue, monster)) return *move;
  }
  return Halt{Reason::NoWay, view.monsters.front().at};
}

}  // namespace emberdeep::pilot
