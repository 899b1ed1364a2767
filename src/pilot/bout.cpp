#include "pilot/bout.hpp"

#include "pilot/easy_fight.hpp"
#include "pilot/fight.hpp"

namespace emberdeep::pilot {
namespace {

constexpr int kMostVainWaits = 2;

}  // namespace

// Whether to wait for the foe to come. If waiting twice brings it no nearer, the hero goes to it.
bool Bout::stands_ground(const Knowledge& known) {
  if (vain_waits_ >= kMostVainWaits || !is_worth_awaiting(known)) return false;
  const View& view = known.view;
  const int steps = distance(view.hero.at, foes_in_order(known.catalogue, view).front()->at);
  vain_waits_ = foes_distance_ && steps >= *foes_distance_ ? vain_waits_ + 1 : 0;
  foes_distance_ = steps;
  return vain_waits_ < kMostVainWaits;
}

Advice Bout::next(const Knowledge& known) {
  if (const std::optional<Halt> halt = began_ ? reason_to_break_off(known, *began_) : std::nullopt)
    return *halt;
  Advice advice = auto_fight(known);
  if (std::holds_alternative<Halt>(advice)) return advice;
  Command command = std::get<Command>(advice);
  // Only a routine step is swapped for a wait. If the wait is in vain, that step is then taken
  // without asking the player.
  if (std::holds_alternative<command::Move>(command) && is_routine(known, command) &&
      stands_ground(known))
    command = command::Wait{};
  if (!began_) {
    began_ = known.view;
    return command;
  }
  // A step that follows vain waits is the one that the player asked for, so it is no new decision.
  const bool would_step =
      std::holds_alternative<command::Move>(command) && vain_waits_ < kMostVainWaits;
  if (!is_routine(known, command) || !may_play_on(known, *began_, would_step))
    return Halt{Reason::Decision};
  return command;
}

}  // namespace emberdeep::pilot
