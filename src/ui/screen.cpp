#include "ui/screen.hpp"

#include "base/text.hpp"

namespace emberdeep::ui {

Reaction Screen::point(State& state, Gesture gesture, std::optional<Point> /*map_cell*/) {
  switch (gesture) {
    case Gesture::WheelUp:
      return press(state, {KeyName::Up});
    case Gesture::WheelDown:
      return press(state, {KeyName::Down});
    case Gesture::RightClick:
      return press(state, kEscape);
    default:
      return {};
  }
}

Outline Screen::outline(const State& state) const {
  Outline outline;
  for (const Hint& hint : hints(state)) {
    if (hint.key != Key{} && hint.key != kEscape)
      outline.offers.push_back({capitalised(hint.meaning), {hint.key}});
  }
  return outline;
}

Reaction go_back() {
  return {.leave = Leave::This};
}

Reaction show(ScreenPtr screen) {
  return {.open = std::move(screen)};
}

Reaction ask_for(Request request) {
  return {.leave = Leave::ToBottom, .request = std::move(request)};
}

Reaction carry_out(Command command) {
  return ask_for(request::Play{command});
}

Reaction set_off(State& state, pilot::Goal goal) {
  state.log.mark_read();
  state.errand.emplace(goal);
  state.rest_cost = {};
  return {.leave = Leave::ToBottom};
}

Reaction decline(State& state, std::string reason) {
  state.log.mark_read();
  state.say(std::move(reason));
  return {.leave = Leave::ToBottom};
}

std::optional<Direction> menu_direction(const State& state, Key key) {
  return is_arrow(key.name) ? KeyMap().direction({key.name}) : state.keys.direction(key);
}

int scroll_step(const State& state, Key key, int page) {
  constexpr int kAllTheWay = 1'000'000;
  switch (key.name) {
    case KeyName::PageUp:
      return -page;
    case KeyName::PageDown:
      return page;
    case KeyName::Home:
      return -kAllTheWay;
    case KeyName::End:
      return kAllTheWay;
    default:
      const std::optional<Direction> way = menu_direction(state, key);
      return way && offset(*way).x == 0 ? offset(*way).y : 0;
  }
}

}  // namespace emberdeep::ui
