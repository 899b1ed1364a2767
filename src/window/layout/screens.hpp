#pragma once

// One function for each kind of screen. Each adds its boxes to the layout, and takes the room that
// they cover out of the layout's `clear`.

#include "window/layout/widgets.hpp"

namespace emberdeep::window {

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

}  // namespace emberdeep::window
