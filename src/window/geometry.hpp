#pragma once

#include <algorithm>
#include <cmath>

#include "base/geometry.hpp"

namespace emberdeep::window {

// A place or an offset that need not be whole, such as one on the map in parts of cells.
struct Vec {
  double x = 0;
  double y = 0;

  static Vec of(Point p) { return {static_cast<double>(p.x), static_cast<double>(p.y)}; }
  Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  Vec operator*(double scale) const { return {x * scale, y * scale}; }
  bool operator==(const Vec&) const = default;
};

inline int rounded(double value) {
  return static_cast<int>(std::lround(value));
}

constexpr Size size_of(Rect rect) {
  return {rect.width, rect.height};
}

constexpr Rect moved(Rect rect, Point by) {
  return {rect.x + by.x, rect.y + by.y, rect.width, rect.height};
}

constexpr Rect centred_in(Rect outer, Size size) {
  return {outer.x + ((outer.width - size.width) / 2), outer.y + ((outer.height - size.height) / 2),
          size.width, size.height};
}

// A square round a point.
constexpr Rect around(Point centre, int radius) {
  return Rect{centre.x, centre.y, 0, 0}.grown(radius);
}

constexpr Rect between(Point low, Point high) {
  return {low.x, low.y, std::max(0, high.x - low.x), std::max(0, high.y - low.y)};
}

constexpr Rect intersection(Rect a, Rect b) {
  return between({std::max(a.x, b.x), std::max(a.y, b.y)},
                 {std::min(a.right(), b.right()), std::min(a.bottom(), b.bottom())});
}

constexpr bool is_empty(Rect rect) {
  return rect.width <= 0 || rect.height <= 0;
}

// What is left of `room` below or above something that has been placed in it, less a gap.
constexpr Rect below(Rect room, Rect taken, int gap) {
  if (is_empty(taken)) return room;
  return between({room.x, std::max(room.y, taken.bottom() + gap)}, {room.right(), room.bottom()});
}

constexpr Rect above(Rect room, Rect taken, int gap) {
  if (is_empty(taken)) return room;
  return between(room.corner(), {room.right(), std::min(room.bottom(), taken.y - gap)});
}

}  // namespace emberdeep::window
