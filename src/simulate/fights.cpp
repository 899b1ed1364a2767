#include "simulate/fights.hpp"

#include <algorithm>

namespace emberdeep::simulation {

void FightLog::note(const Command& command, const View& after, const Catalogue& catalogue) {
  constexpr int kLull = 2;
  const bool boss_in_view = std::ranges::any_of(after.monsters, [&](const MonsterView& monster) {
    return catalogue.monsters[monster.kind].boss;
  });
  const bool boss_goes_on = current_.boss && boss_in_view;
  if ((after.quiet_turns > kLull && !boss_goes_on) || after.turn <= kLull) {
    if (current_.turns > 0) fights_.push_back(std::exchange(current_, {}));
    lull_ = {};
    return;
  }
  ++lull_.turns;
  lull_.waits += static_cast<int>(std::holds_alternative<command::Wait>(command));
  if (after.quiet_turns > 1) return;
  current_.turns += std::exchange(lull_.turns, 0);
  current_.waits += std::exchange(lull_.waits, 0);
  current_.boss |= std::ranges::any_of(after.monsters, [&](const MonsterView& monster) {
    return catalogue.monsters[monster.kind].boss && monster.hp < monster.max_hp;
  });
}

}  // namespace emberdeep::simulation
