#pragma once

#include <span>

#include "music/score/piece.hpp"
#include "music/synth/voice.hpp"

namespace emberdeep::music {

// One for each voice that a note takes.
std::span<const Timbre> timbres_of(Instrument instrument);

}  // namespace emberdeep::music
