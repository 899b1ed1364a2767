// What a player gets by pressing only the keys that play by themselves.

#include "pilot/bot/instincts.hpp"
#include "pilot/fight.hpp"
#include "pilot/goals.hpp"
#include "pilot/routes.hpp"

namespace emberdeep::pilot {

Idea step_off_marks(const Situation& now) {
  return is_harmful(now, now.hero.at) ? step_out_of_danger(now) : std::nullopt;
}

Idea press_fight_key(const Situation& now) {
  const View& view = now.view;
  if (view.monsters.empty()) return std::nullopt;
  const MonsterView& nearest = view.monsters.front();
  const bool is_beside = distance(nearest.at, now.hero.at) == 1;
  if ((now.stalled || now.hero.has_ember) && !is_beside) return std::nullopt;

  // The key refuses a turn that could kill. That search is slow, and far from death it finds none.
  const bool is_far_from_death = now.hero.hp > 2 * now.worst_turn && !now.health_below(50);
  const Advice advice = is_far_from_death ? fighting_move(now) : auto_fight(now);
  if (const auto* command = std::get_if<Command>(&advice)) return *command;
  return bump(now);
}

Idea press_rest_key(const Situation& now) {
  if (!now.hunters.empty() || now.hero.has_ember || now.view.quiet_turns < 2 ||
      now.view.map.is_hazardous(now.hero.at))
    return std::nullopt;
  const Advice advice = pursue(goal::Rest{}, now);
  const auto* command = std::get_if<Command>(&advice);
  return command ? Idea(*command) : std::nullopt;
}

}  // namespace emberdeep::pilot
