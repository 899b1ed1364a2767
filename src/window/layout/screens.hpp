#pragma once

// The parts of a layout. Each adds what it shows, and narrows the layout's `clear`.

#include <functional>

#include "window/layout/widgets.hpp"

namespace emberdeep::window {

// In points. A narrower hotbar has no button for the menu, so the HUD must.
inline constexpr int kRoomForFullBar = 760;

// Takes `taken`, and a gap, from one side of some room.
Rect below(Rect room, Rect taken, int gap);
Rect above(Rect room, Rect taken, int gap);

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

void add_play(const LayoutContext& cx, Layout& layout, const ui::PlayPanel& panel);
void add_title(const LayoutContext& cx, Layout& layout, const ui::TitlePanel& panel);
void add_menu(const LayoutContext& cx, Layout& layout, const ui::MenuPanel& panel);
void add_choice(const LayoutContext& cx, Layout& layout, const ui::MenuPanel& panel);
void add_pack(const LayoutContext& cx, Layout& layout, const ui::MenuPanel& panel);
void add_gallery(const LayoutContext& cx, Layout& layout, const ui::MenuPanel& panel);
void add_ending(const LayoutContext& cx, Layout& layout, const ui::MenuPanel& panel);
void add_pages(const LayoutContext& cx, Layout& layout, const ui::PagesPanel& panel);
void add_prompt(const LayoutContext& cx, Layout& layout, const ui::TextPanel& panel);
void add_confirm(const LayoutContext& cx, Layout& layout, const ui::ConfirmPanel& panel);
void add_aim(const LayoutContext& cx, Layout& layout, const ui::AimPanel& panel);
void add_card(const LayoutContext& cx, Layout& layout, const ui::Card& card);
void add_overview(const LayoutContext& cx, Layout& layout);
void add_replay(const LayoutContext& cx, Layout& layout, const ui::ReplayPanel& panel);

// With a map it stands to one side, so that the hero stays in sight.
struct Dialog {
  std::string title;
  int width = 420;  // In points, if there is room.
  std::function<Block(Size room)> body;
  std::vector<ButtonSpec> footer;
  ui::Mood mood = ui::Mood::Plain;
  bool centred = false;  // Even over a map.
};
void add_dialog(const LayoutContext& cx, Layout& layout, const Dialog& dialog);

// A row's name, whether or not it has a face.
std::string name_of_row(const ui::Row& entry);
std::string key_of_row(const ui::Row& entry);
Hotspot row_hotspot(const ui::MenuPanel& panel, int index, Hotspot::Role role);
ButtonSpec row_button(const ui::MenuPanel& panel, int index);
// A list or a grid, with the selected row's description beside it or beneath.
Block with_details(const LayoutContext& cx, const ui::MenuPanel& panel, Size room,
                   const std::function<Block(int width)>& list);
// For touch, where the first tap on a row only selects it.
std::vector<ButtonSpec> accept_button(const LayoutContext& cx, const std::string& words);

}  // namespace emberdeep::window
