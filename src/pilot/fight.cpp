#include "pilot/fight.hpp"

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
  const bool can_swing = !hero.has(Status::Afraid) && (steps == 1 || !hero.has(Status::Confused));
  if (steps <= hero.reach && can_swing) return command::Attack{monster.at};

  const PackEntry* bow = view.equipped(Category::Bow);
  const ItemEntry* entry = bow ? catalogue.entry(bow->item) : nullptr;
  const bool can_hit = entry && monster.shot && monster.shot->hit > 0 && steps > 1;
  if (can_hit && has_clear_shot(view, {Shape::Bolt, entry->range}, monster.at))
    return command::Fire{monster.at};
  return std::nullopt;
}

std::optional<Command> close_in(const View& view, const Catalogue& catalogue,
                                const MonsterView& monster) {
  constexpr int kLongestApproach = 2 * kMaxRadius;
  if (distance(view.hero.at, monster.at) == 1) return std::nullopt;
  return first_move(view, path_to(open_ground(view, catalogue) - view.bodies(), view.hero.at,
                                  monster.at, kLongestApproach));
}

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
    if (const std::optional<Command> blow = strike(view, catalogue, monster)) return *blow;
    if (hero.has(Status::Confused) || hero.has(Status::Afraid)) return Halt{Reason::Impaired};
    if (const std::optional<Command> move = close_in(view, catalogue, monster)) return *move;
  }
  return Halt{Reason::NoWay, view.monsters.front().at};
}

}  // namespace emberdeep::pilot
