// What the mouse and fingers do.

#include "window/input/attention.hpp"

namespace emberdeep::window {
namespace {

using Intent = ui::PointAt::Intent;
using Role = Target::Role;

// A boss's figure rises into the cell to its north. A hero who must step there to dodge still can.
bool is_head_of_boss(const Shown& shown, Point cell) {
  const ui::MapModel& map = *shown.model.map;
  const Point feet = cell + Point{0, 1};
  if (!map.cells.contains(cell) || !map.cells.contains(feet) || !shown.tiles) return false;
  const std::optional<ui::MapCreature>& creature = map.cells[feet].creature;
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

Reply seek(const Target& timeline, Point pixel) {
  const std::int64_t along = std::clamp(pixel.x - timeline.area.x, 0, timeline.area.width);
  const auto move = static_cast<int>(along * timeline.id.index / timeline.area.width);
  return {{ui::Drag{{ui::ActionVerb::Seek}, move}}};
}

Reply hover(const Shown& shown, Point pixel) {
  const Target* target = shown.layout.target_at(pixel);
  if (target == nullptr) return {{ui::PointAt{Intent::Hover, cell_under(shown, pixel)}}};
  // The pointer crosses other tiles on its way to the buttons for the selected one.
  if (target->role == Role::Tile) return {};
  return {{ui::Highlight{target->row != ui::ActionId{} ? target->row : target->id}}};
}

Reply tap_target(const Gesture& tap, const Target& target, Attention& attention) {
  if (target.role == Role::Timeline) return seek(target, tap.at);
  if (target.role == Role::Tip) {
    attention.pointer = tap.at;
    return {};
  }
  const bool by_finger = tap.device == ui::Device::Touch;
  const bool selects_first = target.role == Role::Tile || (target.role == Role::Card && by_finger);
  if (selects_first &&
      (std::exchange(attention.touched, target.id) != target.id || !target.selected))
    return {{ui::Highlight{target.id}}};
  // The first of two taps only selected it, so the second is no repeat.
  return activate(target, selects_first ? ui::Repeat::No : tap.repeat);
}

Reply tap(const Gesture& tap, const Shown& shown, Attention& attention) {
  if (const Target* target = shown.layout.target_at(tap.at))
    return tap_target(tap, *target, attention);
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
    const Target* target = shown.layout.target_at(hold.at);
    if (target != nullptr) {
      attention.pointer = hold.at;
      return {{ui::Highlight{target->id}}};
    }
    if (!cell) return {};
  }
  return {{ui::PointAt{Intent::Examine, cell, hold.repeat}}};
}

Reply drag(const Gesture& drag, const Shown& shown, Attention& attention) {
  const Point from = *attention.pressed;
  const Target* target = shown.layout.target_at(from);
  if (target != nullptr && target->role == Role::Timeline) return seek(*target, drag.at);
  if (target != nullptr && target->role == Role::Slot) {
    attention.pointer = drag.at;
  } else if (const Scroller* scroller = shown.layout.scroller_at(from)) {
    // Along its right edge is the bar, which goes the other way.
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
  const Target* taken = shown.layout.target_at(from);
  const Target* under = shown.layout.target_at(drop.at);
  if (drop.device == ui::Device::Touch) attention.pointer.reset();
  if (taken == nullptr || under == nullptr || taken->role != Role::Slot ||
      under->id.verb != ui::ActionVerb::UseSlot)
    return {};
  return {{ui::Drag{taken->id, under->id.index}}};
}

Reply roll(const Gesture& roll, const Shown& shown, Attention& attention) {
  if (const Scroller* scroller = shown.layout.scroller_at(roll.at)) {
    attention.scrolls[scroller->pane] -= roll.by.y * shown.metrics.pt(64);
    return {};
  }
  if (can_pan(shown, roll.at)) return {.zoom = roll.by.y};
  return {{ui::Activate{{roll.by.y > 0 ? ui::ActionVerb::Up : ui::ActionVerb::Down}}}};
}

}  // namespace

Reply activate(const Target& target, ui::Repeat repeat) {
  if (target.role == Role::Key) {
    const auto code = static_cast<char32_t>(target.id.index);
    return {{code == U'\b' ? ui::Key{ui::KeyName::Backspace} : ui::typed(code)}};
  }
  if (target.row == ui::ActionId{}) return {{ui::Activate{target.id, repeat}}};
  // Turning a dial quickly is no double click.
  return {{ui::Highlight{target.row}, ui::Activate{target.id}}};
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
  // One that began on an earlier screen was meant for that.
  if (!attention.pressed) return {};
  if (gesture.kind == Drag) return drag(gesture, shown, attention);
  const Point from = *std::exchange(attention.pressed, {});
  // A tooltip has had its say, and would hide what the click brings up.
  if (gesture.kind == Tap) attention.pointer.reset();
  return gesture.kind == Tap ? tap(gesture, shown, attention)
                             : drop(from, gesture, shown, attention);
}

}  // namespace emberdeep::window
