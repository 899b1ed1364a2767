// What the mouse and fingers do.

#include "window/input/attention.hpp"

namespace emberdeep::window {
namespace {

using Intent = ui::PointAt::Intent;
using Role = Hotspot::Role;

// A boss's figure rises into the cell to its north. A hero who must step there to dodge still can.
bool is_head_of_boss(const Shown& shown, Point cell) {
  const ui::MapModel& map = *shown.model.map;
  const Point feet = cell + Point{0, 1};
  if (!map.cells.contains(cell) || !map.cells.contains(feet) || !shown.tiles) return false;
  const Boxed<ui::MapCreature>& creature = map.cells[feet].creature;
  const bool dodging = map.cells[map.hero].mark > 0 && distance(map.hero, cell) == 1;

  return creature && creature->boss && !map.cells[cell].creature && !map.cells[cell].item &&
         !dodging;
}

std::optional<Point> cell_under(const Shown& shown, Point pixel) {
  if (!shown.view || shown.layout.hides_map_at(pixel)) return std::nullopt;
  const Point cell = shown.view->cell_at(pixel);
  return is_head_of_boss(shown, cell) ? cell + Point{0, 1} : cell;
}

bool can_pan(const Shown& shown, Point pixel) {
  return cell_under(shown, pixel) &&
         (shown.layout.dialog() == nullptr || shown.is<ui::ExaminePanel>());
}

Reply seek(const Hotspot& timeline, Point pixel) {
  const int width = std::max(1, timeline.area.width);
  const std::int64_t along = std::clamp(pixel.x - timeline.area.x, 0, width);
  const auto move = static_cast<int>(along * timeline.id.index / width);
  return {{ui::Drag{{ui::ActionVerb::Seek}, move}}};
}

Reply hover(const Shown& shown, Point pixel) {
  const Hotspot* hotspot = shown.layout.hotspot_at(pixel);
  if (hotspot == nullptr) return {{ui::PointAt{Intent::Hover, cell_under(shown, pixel)}}};
  // The pointer crosses other tiles on its way to the buttons for the selected one.
  if (hotspot->role == Role::Tile) return {};
  return {{ui::Highlight{hotspot->row != ui::ActionId{} ? hotspot->row : hotspot->id}}};
}

Reply tap_hotspot(const Gesture& tap, const Hotspot& hotspot, Attention& attention) {
  if (hotspot.role == Role::Timeline) return seek(hotspot, tap.at);
  if (hotspot.role == Role::Tip) {
    attention.pointer = tap.at;
    return {};
  }
  const bool by_finger = tap.device == ui::Device::Touch;
  const bool selects_first =
      hotspot.role == Role::Tile || (hotspot.role == Role::Card && by_finger);
  if (selects_first &&
      (std::exchange(attention.touched, hotspot.id) != hotspot.id || !hotspot.selected))
    return {{ui::Highlight{hotspot.id}}};
  // The first of two taps only selected it, so the second is no repeat.
  return activate(hotspot, selects_first ? ui::Repeat::No : tap.repeat);
}

Reply tap(const Gesture& tap, const Shown& shown, Attention& attention) {
  if (const Hotspot* hotspot = shown.layout.hotspot_at(tap.at))
    return tap_hotspot(tap, *hotspot, attention);
  if (shown.layout.hides_map_at(tap.at)) return {{ui::Interrupt{}}};
  if (shown.layout.dialog() != nullptr) return {{ui::Activate{ui::kBack, tap.repeat}}};
  const std::optional<Point> cell = cell_under(shown, tap.at);
  // With no hover, a finger's first tap aims and its second shoots.
  if (tap.device == ui::Device::Touch && shown.is<ui::AimPanel>()) {
    if (cell != shown.model.map->cursor) return {{ui::PointAt{Intent::Hover, cell}}};
    return {{ui::PointAt{Intent::Act, cell}}};
  }
  return {{ui::PointAt{Intent::Act, cell, tap.repeat}}};
}

Reply examine(const Gesture& hold, const Shown& shown, Attention& attention) {
  const std::optional<Point> cell = cell_under(shown, hold.at);
  if (hold.device == ui::Device::Touch) {
    const Hotspot* hotspot = shown.layout.hotspot_at(hold.at);
    if (hotspot != nullptr) {
      attention.pointer = hold.at;
      return {{ui::Highlight{hotspot->id}}};
    }
    if (!cell) return {};
  }
  return {{ui::PointAt{Intent::Examine, cell, hold.repeat}}};
}

Reply drag(const Gesture& drag, const Shown& shown, Attention& attention) {
  const Point from = *attention.pressed;
  const Hotspot* hotspot = shown.layout.hotspot_at(from);
  if (hotspot != nullptr && hotspot->role == Role::Timeline) return seek(*hotspot, drag.at);
  if (hotspot != nullptr && hotspot->role == Role::Slot) {
    attention.pointer = drag.at;
  } else if (const Scroller* scroller = shown.layout.scroller_at(from)) {
    // Dragging the scroll bar at the right edge moves the text the other way from dragging the
    // text.
    const bool by_bar =
        drag.device == ui::Device::Mouse && from.x >= scroller->area.right() - shown.metrics.pt(12);
    const int whole = scroller->most + scroller->area.height;
    attention.scrolls[scroller->pane] +=
        by_bar ? drag.by.y * whole / scroller->area.height : -drag.by.y;
  } else if (can_pan(shown, from)) {
    attention.pan = attention.pan + drag.by;
  }
  return {};
}

Reply drop(Point from, const Gesture& drop, const Shown& shown, Attention& attention) {
  const Hotspot* taken = shown.layout.hotspot_at(from);
  const Hotspot* under = shown.layout.hotspot_at(drop.at);
  if (drop.device == ui::Device::Touch) attention.pointer.reset();
  if (taken == nullptr || under == nullptr || taken->role != Role::Slot ||
      under->id.verb != ui::ActionVerb::UseSlot)
    return {};
  return {{ui::Drag{taken->id, under->id.index}}};
}

Reply roll(const Gesture& roll, const Shown& shown, Attention& attention) {
  if (const Scroller* scroller = shown.layout.scroller_at(roll.at)) {
    attention.scrolls[scroller->pane] -= roll.by.y * shown.metrics.scroll_step();
    return {};
  }
  if (can_pan(shown, roll.at)) return {.zoom = roll.by.y};
  return {{ui::Activate{{roll.by.y > 0 ? ui::ActionVerb::Up : ui::ActionVerb::Down}}}};
}

}  // namespace

Reply activate(const Hotspot& hotspot, ui::Repeat repeat) {
  if (hotspot.role == Role::Key) {
    const auto code = static_cast<char32_t>(hotspot.id.index);
    return {{code == U'\b' ? ui::Key{ui::KeyName::Backspace} : ui::typed(code)}};
  }
  if (hotspot.row == ui::ActionId{}) return {{ui::Activate{hotspot.id, repeat}}};
  // Turning a dial quickly is no double click.
  return {{ui::Highlight{hotspot.row}, ui::Activate{hotspot.id}}};
}

Reply answer(const Gesture& gesture, const Shown& shown, Attention& attention) {
  using enum Gesture::Kind;
  switch (gesture.kind) {
    case Hover:
      attention.pointer = gesture.at;
      return hover(shown, gesture.at);
    case Leave:
      attention.pointer.reset();
      return {{ui::PointAt{Intent::Hover}}};
    case Down:
      attention.pressed = gesture.at;
      if (gesture.device == ui::Device::Touch) attention.pointer.reset();
      return {};
    case Roll:
      return roll(gesture, shown, attention);
    case Zoom:
      attention.pressed.reset();
      return {.zoom = gesture.by.y};
    case Examine:
      attention.pressed.reset();
      return examine(gesture, shown, attention);
    default:
      break;
  }
  // A tap or a drag that began on an earlier screen was meant for that screen.
  if (!attention.pressed) return {};
  if (gesture.kind == Drag) return drag(gesture, shown, attention);
  const Point from = *std::exchange(attention.pressed, {});
  // The tooltip goes, since it would hide what the click brings up.
  if (gesture.kind == Tap) attention.pointer.reset();
  return gesture.kind == Tap ? tap(gesture, shown, attention)
                             : drop(from, gesture, shown, attention);
}

}  // namespace emberdeep::window
