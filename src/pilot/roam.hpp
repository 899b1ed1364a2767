#pragma once

// Most of a floor needs no thought: explore until a rat shows, fight it, explore again. Roaming
// joins those errands end to end. When one halts for something that a player would answer the same
// way every time, it starts the next, and any other halt is handed to the player.
//
//   explore --a foe--> is it known, and slight? --no--> halt
//      ^                        | yes
//      '--- rest if hurt <--- fight

#include <optional>
#include <vector>

#include "pilot/errand.hpp"

namespace emberdeep::pilot {

class Roam {
 public:
  // `met` holds the kinds of monster that the player has seen. Those now in view never stop it,
  // since the player saw them before pressing the key. `warned` is why the last errand halted,
  // which the player overrules by setting off again. `fight` is one that the player has picked,
  // however hard it is.
  Roam(goal::Explore explore, std::vector<MonsterKind> met, const Knowledge& known,
       std::optional<Reason> warned, const std::optional<Errand>& fight = {});

  Advice next(const Knowledge& known);
  // The errand in hand, or the one that halted.
  const Errand& leg() const { return leg_; }

 private:
  std::optional<Halt> reason_to_stop(const Knowledge& known);
  Advice start_leg(const Knowledge& known);

  goal::Explore explore_;
  std::vector<MonsterKind> met_;
  std::vector<CreatureId> weighed_;
  std::vector<Point> left_lying_;  // What there was no room for when it set off.
  std::optional<Reason> warned_;
  Errand leg_;
  bool has_set_off_ = false;
  bool owes_rest_ = false;  // A rest was put off because a monster was in view.
  // Each leg keeps out of circles, but two of them could hand over to each other for ever.
  int idle_legs_ = 0;
  std::pair<int, int> cells_known_and_kills_;
};

}  // namespace emberdeep::pilot
