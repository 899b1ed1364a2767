#pragma once

#include "protocol/catalogue.hpp"
#include "protocol/command.hpp"
#include "protocol/view.hpp"

namespace emberdeep::pilot {

// The tactical bot's next command, which the rules will accept while the run is in play.
// It keeps no memory of its own, so a resumed run goes on exactly as it would have.
Command tactical_move(const View& view, const Catalogue& catalogue);

}  // namespace emberdeep::pilot
