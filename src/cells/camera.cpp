#include "cells/camera.hpp"

#include <algorithm>
#include <utility>

namespace emberdeep::cells {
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

Extent with_elbow_room(int start, int end, int hero) {
  constexpr int kElbowRoom = 2;
  return {std::min(start, hero - kElbowRoom), std::max(end - 1, hero + kElbowRoom)};
}

}  // namespace

Point SteadyCamera::aim(const ui::MapModel& map, Size room) {
  if (std::exchange(visit_, map.visit.number) != map.visit.number)
    origin_ = map.hero - bounds(room).centre();
  const Point focus = map.focus();
  const Rect seen = map.in_sight;
  const Extent across =
      map.cursor ? Extent{focus.x, focus.x} : with_elbow_room(seen.x, seen.right(), focus.x);
  const Extent down =
      map.cursor ? Extent{focus.y, focus.y} : with_elbow_room(seen.y, seen.bottom(), focus.y);
  const Size floor = map.cells.size();
  origin_ = {follow_axis(origin_.x, room.width, floor.width, across, focus.x),
             follow_axis(origin_.y, room.height, floor.height, down, focus.y)};
  return origin_;
}

}  // namespace emberdeep::cells
