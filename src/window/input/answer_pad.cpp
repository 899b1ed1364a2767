// What the gamepad and the arrow keys do.

#include <limits>

#include "base/algorithms.hpp"
#include "window/input/attention.hpp"
#include "window/input/pad_map.hpp"

namespace emberdeep::window {
namespace {

using ui::Action;
using ui::ActionVerb;
using ui::PadButton;

// The nearest hotspot in that direction, where being in line counts for more than being close.
const Hotspot* neighbour_of(const Layout& layout, const Hotspot& from, Point way, bool rows_only) {
  const Hotspot* best = nullptr;
  int least = std::numeric_limits<int>::max();
  for (const Hotspot& other : layout.hotspots) {
    if (other.role == Hotspot::Role::Tip || (rows_only && !other.is_row())) continue;
    const Rect a = from.area;
    const Rect b = other.area;
    const Point gap{std::max(b.x - a.right(), a.x - b.right()),
                    std::max(b.y - a.bottom(), a.y - b.bottom())};
    const Point off = b.centre() - a.centre();
    const int ahead = way.x != 0 ? gap.x : gap.y;
    const int aside = way.x != 0 ? gap.y : gap.x;
    if (ahead < 0 || (off.x * way.x) + (off.y * way.y) <= 0) continue;
    const int cost = (8 * ahead) + (aside >= 0 ? (32 * aside) + (8 * a.height) : 0) +
                     magnitude(way.x != 0 ? off.y : off.x);
    if (cost < least) best = &other;
    least = std::min(least, cost);
  }
  return best;
}

ActionVerb verb_for(Point way) {
  if (way.y != 0) return way.y < 0 ? ActionVerb::Up : ActionVerb::Down;
  return way.x < 0 ? ActionVerb::Left : ActionVerb::Right;
}

// Moves the selection by position, in a menu whose rows are not in one column.
std::optional<Reply> cross_menu(const Shown& shown, Point way) {
  const auto* menu = std::get_if<ui::MenuPanel>(&shown.model.panel);
  if (menu == nullptr || (menu->form == ui::Form::List && menu->mood == ui::Mood::Plain))
    return std::nullopt;
  const Hotspot* from = shown.layout.hotspot_for(menu->rows[menu->selected].id);
  const Hotspot* to = from != nullptr ? neighbour_of(shown.layout, *from, way, true) : nullptr;
  if (to == nullptr) return std::nullopt;
  return Reply{{ui::Highlight{to->id}}};
}

Reply lean_right_stick(const PadStep& step, const Shown& shown, Attention& attention) {
  if (!shown.is<ui::PlayPanel>()) {
    const Pane pane = shown.layout.scroller(Pane::Side) != nullptr ? Pane::Side : Pane::Main;
    if (shown.layout.scroller(pane) == nullptr)
      return {.zoom = step.repeat == ui::Repeat::No ? -step.way.y : 0};
    attention.scrolls[pane] += step.way.y * shown.metrics.scroll_step();
    return {};
  }
  if (step.repeat != ui::Repeat::No) return {};
  const Action sideways = step.way.x < 0 ? Action::Examine : Action::Overview;
  const Action upright = step.way.y < 0 ? Action::FlameUp : Action::FlameDown;
  return {{ui::Activate{ui::id_of(step.way.y == 0 ? sideways : upright)}}};
}

Reply take_step(const PadStep& step, const Shown& shown, Attention& attention) {
  if (step.right_stick) return lean_right_stick(step, shown, attention);
  const Direction direction = direction_to({}, step.way);
  if (shown.is<ui::PlayPanel>())
    return {{ui::Activate{ui::id_of(ui::step_action(direction)), step.repeat}}};
  if (const ui::ActionId nudge = ui::id_of(ActionVerb::Nudge, direction); shown.model.offers(nudge))
    return {{ui::Activate{nudge, step.repeat}}};
  const Point way = step.way.y != 0 ? Point{0, step.way.y} : step.way;
  if (has_own_focus(shown.model)) {
    const Hotspot* from = focus_of(shown, attention);
    const Hotspot* to = from != nullptr ? neighbour_of(shown.layout, *from, way, false) : nullptr;
    if (to != nullptr) attention.focus = to->id;
    return {};
  }
  if (std::optional<Reply> crossed = cross_menu(shown, way)) return *crossed;
  if (shown.is<ui::PagesPanel>() && way.x != 0)
    return {{ui::Activate{{way.x < 0 ? ActionVerb::Previous : ActionVerb::Next}, step.repeat}}};
  return {{ui::Activate{{verb_for(way)}, step.repeat}}};
}

// What the bumpers step through: the quick slots, the button for the rest, and then the prompts.
std::vector<ui::ActionId> pad_cycle(const Shown& shown) {
  std::vector<ui::ActionId> ids;
  for (const Hotspot& hotspot : shown.layout.hotspots) {
    if (hotspot.role == Hotspot::Role::Slot || hotspot.id.verb == ActionVerb::Slots)
      ids.push_back(hotspot.id);
  }
  for (const ui::HotButton& prompt : std::get<ui::PlayPanel>(shown.model.panel).hotbar->prompts) {
    if (shown.layout.hotspot_for(prompt.id) != nullptr) ids.push_back(prompt.id);
  }
  return ids;
}

Reply press_button(PadButton button, const Shown& shown, Attention& attention) {
  if (const std::optional<ui::ActionId> id = action_for(shown.model, button))
    return {{ui::Activate{*id}}};
  const Hotspot* focus = focus_of(shown, attention);
  if (focus == nullptr) return {};
  const bool playing = shown.is<ui::PlayPanel>();
  if (button == (playing ? PadButton::RightTrigger : PadButton::South))
    return activate(*focus, ui::Repeat::No);
  if (!playing) return {};
  if (button != PadButton::LeftBumper && button != PadButton::RightBumper)
    return {{ui::Interrupt{}}};
  const std::vector<ui::ActionId> ids = pad_cycle(shown);
  const auto index = static_cast<int>(std::ranges::find(ids, focus->id) - ids.begin());
  attention.focus =
      ids[(index + (button == PadButton::LeftBumper ? count_of(ids) - 1 : 1)) % count_of(ids)];
  attention.pointer = shown.layout.hotspot_for(attention.focus)->area.centre();
  return {{ui::Highlight{attention.focus}}};
}

}  // namespace

const Hotspot* focus_of(const Shown& shown, const Attention& attention) {
  if (!has_own_focus(shown.model) && !shown.is<ui::PlayPanel>()) return nullptr;
  const std::array usual{attention.focus,
                         ui::ActionId{ActionVerb::UseSlot},
                         ui::ActionId{ActionVerb::Slots},
                         ui::ActionId{ActionVerb::None, '1'},
                         ui::id_of(Action::Load),
                         ui::kAccept};
  for (const ui::ActionId id : usual) {
    const Hotspot* hotspot = shown.layout.hotspot_for(id);
    if (hotspot != nullptr && hotspot->role != Hotspot::Role::Tip) return hotspot;
  }
  return nullptr;
}

Reply answer(const PadEvent& event, const Shown& shown, Attention& attention) {
  attention.pointer.reset();
  return match(
      event, [&](PadButton button) { return press_button(button, shown, attention); },
      [&](const PadStep& step) { return take_step(step, shown, attention); });
}

std::optional<Reply> answer(ui::Press pressed, const Shown& shown, Attention& attention) {
  using ui::KeyName;
  attention.pointer.reset();
  const ui::Key key = pressed.key;
  if (shown.is<ui::PagesPanel>() && (key.name == KeyName::Home || key.name == KeyName::End))
    attention.scrolls[Pane::Main] =
        key.name == KeyName::Home ? 0 : std::numeric_limits<int>::max() / 2;
  if (!ui::is_arrow(key.name) || key.ctrl || key.alt) return std::nullopt;
  constexpr std::array<Point, 4> kWays{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
  const Point way = kWays[static_cast<int>(key.name) - static_cast<int>(KeyName::Up)];
  if (key.shift && shown.is<ui::MenuPanel>() && shown.layout.scroller(Pane::Side) != nullptr) {
    attention.scrolls[Pane::Side] += way.y * shown.metrics.scroll_step();
    return Reply{};
  }
  return cross_menu(shown, way);
}

}  // namespace emberdeep::window
