#pragma once

// What the interface adds to the log, beyond the run's own account. None of it is saved.

#include <vector>

#include "protocol/message.hpp"
#include "ui/state/auto_play.hpp"
#include "ui/state/knowledge.hpp"
#include "ui/state/wording.hpp"

namespace emberdeep::ui {

using Remarks = std::vector<Message>;

Remarks greeting(const Catalogue& catalogue, const Wording& wording);
// Remarks on what one step changed. Auto-play leaves out items underfoot and exhaustion.
Remarks remark_on_changes(const Knowledge& known, const Wording& wording, const View& before,
                          bool auto_playing);
// Nothing if no turn was spent resting.
Remarks remark_on_rest(RestCost cost);
Remarks explain_halt(const Knowledge& known, const Wording& wording, const pilot::Halt& halt);

// These two are said both after a step and after a halt.
void add_items_underfoot(Remarks& remarks, const Knowledge& known);
Message cannot_act(const Wording& wording);

}  // namespace emberdeep::ui
