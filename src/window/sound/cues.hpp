#pragma once

#include <vector>

#include "music/programme.hpp"
#include "music/synth/effects.hpp"
#include "ui/model/screen_model.hpp"

namespace emberdeep::window {

// What the model's last step sounds like, and from which side. `flame` is as it was before.
std::vector<music::Cue> cues_of(const ui::ScreenModel& model, Flame flame);

// The result points into the atmosphere.
music::Situation situation_in(const ui::Atmosphere& atmosphere);

}  // namespace emberdeep::window
