#include "simulate/habits.hpp"

#include <algorithm>

#include "base/algorithms.hpp"

namespace emberdeep::simulation {

void Habits::note_command(const Command& command, const View& view, int turns) {
  turns_by_flame[view.hero.flame] += turns;
  if (view.monsters.empty() && view.heard.empty()) quiet_turns += turns;
  guards += std::holds_alternative<command::Guard>(command) ? 1 : 0;
  heaves += std::holds_alternative<command::Heave>(command) ? 1 : 0;
  lanterns_set_down += std::holds_alternative<command::SetDown>(command) ? 1 : 0;
}

void Habits::note_event(const Event& happened, const View& view, const Catalogue& catalogue) {
  match(
      happened,
      [&](const event::Attacked& blow) {
        if (!blow.target.is_hero() || blow.outcome != Outcome::Dodge) return;
        const int percent = 100 * (blow.damage + blow.repaid) / std::max(1, view.hero.stamina);
        ++dodges[catalogue.acts[view.act].first_depth][percent];
      },
      [&](const event::Traded& trade) { offers_taken += trade.offer ? 1 : 0; },
      [&](const event::VaultChanged& change) {
        vaults_entered += change.what == event::VaultNews::Entered ? 1 : 0;
        vaults_opened += change.what == event::VaultNews::Opened ? 1 : 0;
      },
      [](const auto& /*other*/) {});
}

void Habits::add(const Habits& more) {
  for (const Flame flame : kAll<Flame>) turns_by_flame[flame] += more.turns_by_flame[flame];
  for (const auto count :
       {&Habits::quiet_turns, &Habits::guards, &Habits::heaves, &Habits::lanterns_set_down,
        &Habits::offers_taken, &Habits::vaults_entered, &Habits::vaults_opened})
    this->*count += more.*count;
  for (const auto& [act, histogram] : more.dodges) {
    for (const auto& [percent, count] : histogram) dodges[act][percent] += count;
  }
}

}  // namespace emberdeep::simulation
