#include <algorithm>

#include "ui/scene/scene.hpp"

namespace emberdeep::ui {
namespace {

// The cells from `low` to `high` along one axis.
struct Extent {
  int low;
  int high;
};

int kept_on_map(int origin, int room, int length) {
  return length <= room ? (length - room) / 2 : std::clamp(origin, 0, length - room);
}

int follow_axis(int origin, int room, int length, Extent wanted, int centre) {
  const bool shown =
      std::max(wanted.low, 0) >= origin && std::min(wanted.high, length - 1) < origin + room;
  return kept_on_map(shown ? origin : centre - (room / 2), room, length);
}

}  // namespace

Layout layout_of(Size screen) {
  const int side = std::clamp(screen.width - 81, 23, 32);
  const int log = std::clamp(screen.height - 41, 4, 10);
  const int top = screen.height - log - 1;
  return {.map = {0, 0, screen.width - side - 1, top},
          .sidebar = {screen.width - side, 0, side, top},
          .log = {0, top, screen.width, log}};
}

Point centred_camera(const State& state) {
  return state.view.hero.at - layout_of(state.screen).map.centre();
}

Point following_camera(const State& state, std::optional<Point> cursor) {
  constexpr int kElbowRoom = 2;
  const Point focus = cursor.value_or(state.view.hero.at);
  const int margin = cursor ? 0 : kElbowRoom;
  Extent across{focus.x - margin, focus.x + margin};
  Extent down{focus.y - margin, focus.y + margin};
  if (!cursor) {
    state.view.visible.for_each([&](Point seen) {
      across = {std::min(across.low, seen.x), std::max(across.high, seen.x)};
      down = {std::min(down.low, seen.y), std::max(down.high, seen.y)};
    });
  }
  const Rect area = layout_of(state.screen).map;
  const Size floor = state.view.map.size();
  return {follow_axis(state.camera.x, area.width, floor.width, across, focus.x),
          follow_axis(state.camera.y, area.height, floor.height, down, focus.y)};
}

}  // namespace emberdeep::ui
