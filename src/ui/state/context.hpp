#pragma once

#include <span>
#include <string>

#include "ui/coaching/tutor.hpp"
#include "ui/settings/settings.hpp"
#include "ui/state/auto_play.hpp"
#include "ui/state/knowledge.hpp"
#include "ui/state/lobby.hpp"
#include "ui/state/message_log.hpp"
#include "ui/state/run_status.hpp"
#include "ui/state/wording.hpp"

namespace emberdeep::ui {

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
