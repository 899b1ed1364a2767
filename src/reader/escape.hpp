// Advice on getting out of harm's way.
//
// A listener cannot glance at the ground before stepping, so advice must be right. Each of the
// eight steps is put to the rules. The forecast knows that ice slides and that the confused
// stumble, and the peril that the blow, when it lands, sets light to the moss beside it. What is
// offered is the first of these that there is: steps that are sure to end clear; a sure first step
// of a way that gets clear in time; the least bad step, with its risk named.
#pragma once

#include <string>

#include "protocol/knowledge.hpp"

namespace emberdeep::reader {

// "gas", or "lava".
std::string hazard_word(const Catalogue& catalogue, const Hazard& hazard);

// Where to step, for a hero who should not stay: "Step north or west." `staying` and `peril` are
// the forecast and the peril of waiting for a turn.
std::string way_out(const Knowledge& known, const Forecast& staying, const Peril& peril);

}  // namespace emberdeep::reader
