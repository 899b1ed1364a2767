#include "cells/events.hpp"

#include <ranges>

#include "base/algorithms.hpp"

namespace emberdeep::cells {
namespace {

Hotspot hotspot_under(const Frame& frame, const Mouse& mouse) {
  for (const Hotspot& spot : std::views::reverse(frame.hotspots)) {
    if (spot.area.contains(mouse.at)) return spot;
  }
  if (!frame.map_area.contains(mouse.at)) return {};
  return {.map_cell = mouse.at - frame.map_area.corner() + frame.map_origin};
}

ui::Input mouse_input(const Frame& frame, const Mouse& mouse) {
  using Intent = ui::PointAt::Intent;
  const auto [area, action, cell] = hotspot_under(frame, mouse);
  const bool on_action = action != ui::ActionId{};
  if (mouse.gesture == Gesture::RightClick) return ui::PointAt{Intent::Examine, cell};
  if (mouse.gesture == Gesture::Click)
    return on_action ? ui::Input(ui::Activate{action}) : ui::PointAt{Intent::Act, cell};
  if (mouse.gesture != Gesture::Hover) {
    const ui::ActionId roll{mouse.gesture == Gesture::WheelUp ? ui::ActionVerb::Up
                                                              : ui::ActionVerb::Down};
    if (frame.model.offers(roll)) return ui::Activate{roll};
  }
  return on_action ? ui::Input(ui::Highlight{action}) : ui::PointAt{Intent::Hover, cell};
}

}  // namespace

// A screen that is too small hides the game, so any input there only stops auto-play.
ui::Input input_for(const Frame& frame, const DeviceEvent& event) {
  if (const auto* resize = std::get_if<Resize>(&event))
    return is_cramped(resize->size) ? ui::Input(ui::Interrupt{}) : ui::Redraw{};
  if (frame.cramped) return ui::Interrupt{};
  if (const auto* paste = std::get_if<ui::Paste>(&event)) return *paste;
  if (const auto* mouse = std::get_if<Mouse>(&event)) return mouse_input(frame, *mouse);
  return std::get<ui::Key>(event);
}

}  // namespace emberdeep::cells
