#pragma once

// The panels that float over the map during play. Other screens borrow some of them.

#include "window/layout/widgets.hpp"

namespace emberdeep::window {

// The width in points that the full hotbar needs. A narrower one has no button for the menu, so the
// HUD must have one.
inline constexpr int kRoomForFullBar = 760;

// The hero's portrait and bars, which stay in sight behind most dialogs.
Block vitals(const LayoutContext& cx, int width);
// Statuses and boons.
Block badges(const LayoutContext& cx, int width);
// The creatures in view, as many as fit. A boss is left out, since it has its own bar.
Block creature_list(const LayoutContext& cx, Size room, bool in_a_row);
Block boss_bar(const LayoutContext& cx, int width);
// All that stands at the top and sides. It keeps within `room`.
void add_hud(const LayoutContext& cx, Layout& layout, Rect room);
void add_log(const LayoutContext& cx, Layout& layout, Rect room);
// The tutorial's current lesson, if there is one.
Block lesson_card(const LayoutContext& cx, int width);

// Adds the buttons at the bottom, and returns what they leave of `room`.
Rect add_hotbar(const LayoutContext& cx, Layout& layout, const ui::Hotbar& hotbar, Rect room);
// The prompts that the hotbar has no button for, as far as they fit on one line.
Block prompt_row(const LayoutContext& cx, const Layout& layout, const ui::Hotbar& hotbar,
                 int width);

}  // namespace emberdeep::window
