#pragma once

#include <functional>
#include <string>

#include "protocol/replay.hpp"
#include "ui/screen.hpp"

// The screens for saved, finished and recorded runs.
namespace emberdeep::ui {

// The runs in progress, and the other ways to begin one.
ScreenPtr runs_screen(const State& state);
// The title's line about them.
Line runs_line(const State& state);
Reaction continue_latest(const State& state);

ScreenPtr scores_screen(const State& state);

enum class Showing : std::uint8_t {
  Whole,
  TheEnd,
  Alone,  // The whole run, with nothing to go back to.
};
ScreenPtr replay_screen(const State& state, Replay replay, Showing showing);

// Asks for a line of text. `answer` is not called for an empty one.
ScreenPtr prompt_screen(std::string question,
                        std::function<Reaction(State&, const std::string&)> answer);

}  // namespace emberdeep::ui
