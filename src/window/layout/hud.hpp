#pragma once

// The panels that float over the map during play. Other screens borrow some of them.

#include "window/layout/widgets.hpp"

namespace emberdeep::window {

// In points. A narrower hotbar has no button for the menu, so the HUD must.
inline constexpr int kRoomForFullBar = 760;

// The hero's portrait and bars, which stay in sight behind most dialogs.
Block vitals(const LayoutContext& cx, int width);
// Statuses and boons.
Block badges(const LayoutContext& cx, int width);
// As many as fit, but for a boss.
Block creature_list(const LayoutContext& cx, Size room, bool in_a_row);
Block boss_bar(const LayoutContext& cx, int width);
// All that stands at the top and sides. It keeps within `room`.
void add_hud(const LayoutContext& cx, Layout& layout, Rect room);
void add_log(const LayoutContext& cx, Layout& layout, Rect room);
// The tutorial's, if there is one.
Block lesson_card(const LayoutContext& cx, int width);

// Adds the buttons at the bottom, and returns what they leave of `room`.
Rect add_hotbar(const LayoutContext& cx, Layout& layout, const ui::Hotbar& hotbar, Rect room);
// The prompts that the hotbar has no button for, as far as they fit on one line.
Block prompt_row(const LayoutContext& cx, const Layout& layout, const ui::Hotbar& hotbar,
                 int width);

}  // namespace emberdeep::window
