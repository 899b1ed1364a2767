#pragma once

#include "ui/model/screen_model.hpp"
#include "window/sound/synth.hpp"

namespace emberdeep::window {

// What a step sounds like. Each sound plays once, however many events call for it.
EnumSet<Sound> sounds_of(const ui::LastStep& step);

}  // namespace emberdeep::window
