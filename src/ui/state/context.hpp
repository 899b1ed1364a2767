#pragma once

#include <span>
#include <string>

#include "ui/coaching/tutor.hpp"
#include "ui/settings/settings.hpp"
#include "ui/state/auto_play.hpp"
#include "ui/state/knowledge.hpp"
#include "ui/state/last_shot.hpp"
#include "ui/state/lobby.hpp"
#include "ui/state/message_log.hpp"
#include "ui/state/quick_slots.hpp"
#include "ui/state/wording.hpp"

namespace emberdeep::ui {

// What the interface knows of the run on screen, beyond the View.
struct RunStatus {
  std::string hero_name;
  bool unsaved = false;  // Quitting would lose turns.
  std::optional<std::string> why_unranked;
  std::optional<LastShot> last_shot;
  std::vector<MonsterKind> met;  // Since the run was opened.
  pilot::StillMonsters still;
  // The offers of this floor's shrine, sold or not, so that none changes its letter.
  std::vector<OfferKind> offers_listed;
  QuickSlots slots;
  std::optional<MonsterKind> boss;  // The one being fought, even while it is out of sight.
};

// The parts of the interface's state, lent to a screen for one call. A screen can only read them:
// to change one, it says so in its Response. A helper takes only the parts that it needs.
struct Context {
  Knowledge known;
  Wording wording;
  const Settings& settings;
  std::span<const Theme> themes;
  const Lobby& lobby;
  const RunStatus& run;
  const MessageLog& log;
  const AutoPlay& auto_play;
  const Tutor* tutor = nullptr;  // Null outside the tutorial.
};

}  // namespace emberdeep::ui
