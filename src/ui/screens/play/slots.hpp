#pragma once

// Shows, uses and rearranges the quick slots. ui/state/quick_slots.hpp says how they fill.

#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

// Alt, with the slot's number.
Key slot_key(int slot);

HotButton slot_button(const Context& context, int slot);
Response use_slot(const Context& context, int slot);
Cost cost_of_slot(const Context& context, int slot);
Response move_slot(const Context& context, int from, int to);
// Lists all that could be in a slot, to be used or moved.
Response list_slots(const Context& context);

}  // namespace emberdeep::ui
