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

// Why it is grey, or else what it does.
ui::Card tip_of(const ButtonSpec& spec);
// No wider than `width`. If it `fills`, no narrower either.
Block button(const LayoutContext& cx, const ButtonSpec& spec, int width, bool fills = false);
// A square one, with no words.
Block icon_button(const LayoutContext& cx, ui::ActionId id, std::string_view emblem,
                  const std::string& name);
// All of one width, in as many columns as leave each at least `least` wide.
Block button_grid(const LayoutContext& cx, const std::vector<ButtonSpec>& specs, int width,
                  int least);
// For those of the model's buttons that do something, but for the way out.
std::vector<ButtonSpec> offered_buttons(const LayoutContext& cx);

// Writes a few characters over a corner of a tile.
void stamp(const LayoutContext& cx, Block& tile, const ui::Span& span, Align across, Align down);

// A bar, with its words on it.
Block meter_bar(const LayoutContext& cx, const ui::Meter& meter, int change, int width, Type type);

// Exactly as wide as `room`, and no taller. What `content` makes is told its width.
Block scrolled(const LayoutContext& cx, Pane pane, Size room,
               const std::function<Block(int width)>& content);

}  // namespace emberdeep::window
