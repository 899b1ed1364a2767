#pragma once

// The screens before and between runs.

#include <cstdint>

#include "protocol/replay.hpp"
#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

ScreenPtr title_screen();

// The runs in progress, and the other ways to begin one.
ScreenPtr runs_screen(const Context& context);
// "Ada the rogue, on floor 3".
std::string saved_label(const SavedRun& saved);
ScreenPtr scores_screen(const RunList& runs);

enum class Showing : std::uint8_t {
  Whole,
  TheEnd,
  Alone,  // The whole run, with nothing to go back to.
};

ScreenPtr replay_screen(Replay replay, Showing showing);

}  // namespace emberdeep::ui
