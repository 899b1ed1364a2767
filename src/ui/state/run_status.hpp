#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pilot/still_monsters.hpp"
#include "protocol/event.hpp"
#include "ui/state/knowledge.hpp"
#include "ui/state/last_shot.hpp"
#include "ui/state/quick_slots.hpp"

namespace emberdeep::ui {

// What the interface remembers of the run on screen, beyond the View. None of it is saved.
struct RunStatus {
  std::string hero_name;
  bool unsaved = false;  // Quitting would lose turns.
  std::optional<std::string> why_unranked;
  std::optional<LastShot> last_shot;
  std::vector<MonsterKind> met;  // The kinds seen since the run was opened.
  pilot::StillMonsters still;
  // Every offer that this floor's shrine has had, so that selling one changes no other's letter.
  std::vector<OfferKind> offers_listed;
  QuickSlots slots;
  std::optional<MonsterKind> boss;  // The one being fought, even while it is out of sight.

  // Forgets all that was learnt by watching, for when a run starts or is wound back.
  void forget_play();
  // Takes in the view that a step left, and the step's events.
  void observe(const Knowledge& known, const Events& events);
};

}  // namespace emberdeep::ui
