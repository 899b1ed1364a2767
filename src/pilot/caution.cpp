#include "pilot/caution.hpp"

#include <algorithm>

#include "base/algorithms.hpp"

namespace emberdeep::pilot {
namespace {

// In a crowd the worst turn can hang on so many rolls that the search finds only part of it.
bool is_close_call(const View& view, const Peril& peril) {
  const auto asleep = std::ranges::count(view.monsters, Mind::Asleep, &MonsterView::mind);
  if (std::ssize(view.monsters) - asleep > 1 && 2 * peril.damage >= view.hero.hp) return true;
  // Monsters that are unaware can alert each other, so the blows of all that are close are added
  // up.
  int blows = 0;
  for (const MonsterView& monster : view.monsters)
    blows += distance(monster.at, view.hero.at) <= 2 ? monster.threat.most : 0;
  return view.monsters.size() > 1 && blows >= view.hero.hp;
}

}  // namespace

// The forecast is exact about the command itself, where the peril is only a search.
bool is_deadly(const Peril& peril, const Forecast& forecast) {
  return peril.deadly || forecast.hero.killed;
}

bool one_blow_could_kill(const View& view) {
  return std::ranges::any_of(view.monsters, [&](const MonsterView& monster) {
    return monster.mind == Mind::Hunting && monster.threat.most >= view.hero.hp;
  });
}

bool could_kill(const Knowledge& known, const Command& command) {
  return is_deadly(known.queries.peril(command), known.queries.forecast(command));
}

std::optional<Halt> objection_to(const Knowledge& known, const Command& command) {
  const Peril peril = known.queries.peril(command);
  const Forecast forecast = known.queries.forecast(command);
  if (is_deadly(peril, forecast)) return Halt{Reason::NearDeath};
  for (const MonsterView& monster : known.view.monsters) {
    if (contains(peril.attackers, monster.id)) return Halt{Reason::UnderAttack, monster.at};
  }
  if (!forecast.is_risky() && !is_close_call(known.view, peril)) return std::nullopt;
  Halt halt{Reason::Risky};
  if (!forecast.hazards.empty()) halt.hazard = forecast.hazards.front();
  return halt;
}

Stakes stakes_of(const Knowledge& known, const Command& command) {
  if (one_blow_could_kill(known.view)) return Stakes::NearDeath;
  const Peril peril = known.queries.peril(command);
  if (is_deadly(peril, known.queries.forecast(command))) return Stakes::NearDeath;
  if (!std::holds_alternative<command::Wait>(command) && could_kill(known, command::Wait{}))
    return Stakes::NearDeath;
  return is_close_call(known.view, peril) ? Stakes::CloseCall : Stakes::Ordinary;
}

}  // namespace emberdeep::pilot
