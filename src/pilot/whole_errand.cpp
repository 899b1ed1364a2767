#include "pilot/whole_errand.hpp"

namespace emberdeep::pilot {

ErrandEnd play_whole_errand(const Goal& goal, Knowledge known, StillMonsters& still,
                            const std::function<bool(const Command&)>& play) {
  // A mod can make a rest that never ends.
  constexpr int kMostMoves = 5000;
  Errand errand(goal);
  ErrandEnd end;
  for (; end.moves < kMostMoves; ++end.moves) {
    still.note(known);
    known.recalled = still.all();
    const Advice advice = errand.next(known);
    if (const auto* halt = std::get_if<Halt>(&advice)) return {*halt, end.moves};
    if (!play(std::get<Command>(advice))) break;
  }
  return end;
}

}  // namespace emberdeep::pilot
