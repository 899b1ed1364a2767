#pragma once

// An errand should stop for news, and never for what the player has seen already. A goblin that
// steps into view is news, and the sleeper that was in view when the key was pressed is not. So the
// lookout keeps a few facts about the last turn, and compares each new View with them:
//
//   last turn    hp 20    monsters seen: rat
//   this turn    hp 20    in view: rat, goblin     ->  halt for the goblin

#include <optional>
#include <span>
#include <vector>

#include "pilot/advice.hpp"
#include "pilot/pickup_rules.hpp"
#include "protocol/knowledge.hpp"

namespace emberdeep::pilot {

// What the hero is busy with, which decides what is worth stopping for.
struct Task {
  const PickupRules* exploring = nullptr;  // Null unless the errand is to explore.
  bool roams = false;
  bool rests = false;
  bool flees = false;
  bool takes_stairs = false;
  std::span<const MonsterView> still_monsters;
};

class Lookout {
 public:
  std::optional<Halt> reason_to_halt(const Knowledge& known, const Task& task) const;
  // Makes this turn the one that the next is compared with.
  void remember(const Knowledge& known, const Task& task);
  bool is_first_turn() const { return !before_; }

 private:
  struct Before {
    int hp = 0;
    bool poisoned = false;
    bool has_oil = false;
    int depth = 0;
    std::vector<CreatureId> monsters;  // All that have been seen since the errand began.
    std::vector<Point> sights;
    int most_heard = 0;
    int fatigue = 0;
    int gear = 0;  // How many pieces are in the pack.
  };

  std::optional<Halt> monster_seen(const Knowledge& known, const Task& task) const;
  std::optional<Halt> monster_heard(const View& view, const Task& task) const;
  bool is_harmed(const Knowledge& known, const Task& task) const;
  std::optional<Halt> discovery(const Knowledge& known, const Task& task) const;

  std::optional<Before> before_;
};

// Whether a monster hunts the hero and could be fought. Errands do not start while one is in view.
bool is_menacing(const Knowledge& known, const MonsterView& monster);
bool is_hunted(const Knowledge& known);

}  // namespace emberdeep::pilot
