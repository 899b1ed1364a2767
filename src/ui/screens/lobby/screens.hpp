#pragma once

// The screens before and between runs.

#include <cstdint>

#include "protocol/replay.hpp"
#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

ScreenPtr title_screen();
// The numbers of the hero that is picked, and all else about how a run will start.
ScreenPtr details_screen(const Context& context);
Response ask_for_seed(const Context& context);
// For a row of a menu that the title opened: it goes back there, with these choices made.
Handler choosing(RunChoices choices);

Response pick_kit(const Context& context);
// Null for a class that has none.
const KitEntry* chosen_kit(const RunChoices& choices, const Catalogue& catalogue);

Response pick_vow(const Context& context);
// The highest vow that has been won with the chosen class, in the chosen mode.
std::optional<int> best_vow_of_class(const Context& context);

// The runs in progress, and the other ways to begin one.
ScreenPtr runs_screen(const Context& context);
// "Ada the rogue, on floor 3".
std::string saved_label(const SavedRun& saved);
ScreenPtr scores_screen(const RunList& runs);

ScreenPtr mods_screen(const Context& context, std::string_view selected = "");

enum class Showing : std::uint8_t {
  Whole,
  TheEnd,
  Alone,  // The whole run, with nothing to go back to.
};

ScreenPtr replay_screen(Replay replay, Showing showing);

}  // namespace emberdeep::ui
