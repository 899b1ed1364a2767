#pragma once

// The small parts that every screen is made of.

#include <functional>
#include <optional>
#include <string>

#include "window/layout/text.hpp"

namespace emberdeep::window {

Block art(const ui::Icon& icon, int side, piece::Art::Look look = {});
constexpr piece::Art::Look greyed_if(bool greyed) {
  return greyed ? piece::Art::Look::Greyed : piece::Art::Look::Plain;
}

// The key or the gamepad's button for an action, if the device in use has one.
Block hint(const LayoutContext& cx, ui::ActionId id, const std::string& keys);

struct ButtonSpec {
  ui::ActionId id;
  std::string label;
  std::optional<ui::Icon> icon;
  std::string keys;
  Skin skin = Skin::Button;
  std::string refusal;
  Hotspot::Role role = Hotspot::Role::Button;
  std::string note;   // A second line.
  std::string about;  // For its tooltip.
};

// A button's tooltip, which says why it is refused, or else what it does.
ui::Card tip_of(const ButtonSpec& spec);
// The button is no wider than `width`. If it `fills`, it is no narrower either.
Block button(const LayoutContext& cx, const ButtonSpec& spec, int width, bool fills = false);
// A square button with no words.
Block icon_button(const LayoutContext& cx, ui::ActionId id, std::string_view emblem,
                  const std::string& name);
// Buttons of one width, in as many columns as leave each at least `least` wide.
Block button_grid(const LayoutContext& cx, const std::vector<ButtonSpec>& specs, int width,
                  int least);
// The model's buttons that do something, except for Back.
std::vector<ButtonSpec> offered_buttons(const LayoutContext& cx);

// Writes a few characters over a corner of a tile.
void stamp(const LayoutContext& cx, Block& tile, const ui::Span& span, Align across, Align down);

// A bar, with its words on it.
Block meter_bar(const LayoutContext& cx, const ui::Meter& meter, int change, int width, Type type);

// A pane that is as wide as `room` and no taller, with a scroll bar if its content needs one.
// `content` is told the width that it may use.
Block scrolled(const LayoutContext& cx, Pane pane, Size room,
               const std::function<Block(int width)>& content);

}  // namespace emberdeep::window
