#pragma once

#include <algorithm>
#include <array>
#include <compare>

#include "base/enums.hpp"

namespace emberdeep {

// A cell, or the offset between two. North is smaller y.
struct Point {
  int x = 0;
  int y = 0;

  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  constexpr Point operator*(int scale) const { return {x * scale, y * scale}; }
  auto operator<=>(const Point&) const = default;
};

struct Size {
  int width = 0;
  int height = 0;

  constexpr bool contains(Point p) const {
    return p.x >= 0 && p.y >= 0 && p.x < width && p.y < height;
  }
  static void fields(auto& self, auto& field) {
    field("width", self.width);
    field("height", self.height);
  }
  bool operator==(const Size&) const = default;
};

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  // One past the last column and row.
  constexpr int right() const { return x + width; }
  constexpr int bottom() const { return y + height; }
  constexpr Point corner() const { return {x, y}; }
  constexpr Point centre() const { return {x + (width / 2), y + (height / 2)}; }
  constexpr Rect grown(int by) const {
    return {x - by, y - by, width + (2 * by), height + (2 * by)};
  }
  constexpr bool contains(Point p) const {
    return p.x >= x && p.y >= y && p.x < right() && p.y < bottom();
  }
  constexpr bool overlaps(Rect other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
  void for_each(auto&& visit) const {
    for (int row = y; row < bottom(); ++row) {
      for (int column = x; column < right(); ++column) visit(Point{column, row});
    }
  }
  static void fields(auto& self, auto& field) {
    field("x", self.x);
    field("y", self.y);
    field("width", self.width);
    field("height", self.height);
  }
  bool operator==(const Rect&) const = default;
};

constexpr Rect bounds(Size size) {
  return {0, 0, size.width, size.height};
}

enum class Direction : std::uint8_t { N, NE, E, SE, S, SW, W, NW };
constexpr auto names(Direction /*tag*/) {
  return words("n", "ne", "e", "se", "s", "sw", "w", "nw");
}

// In the order of Direction.
inline constexpr std::array<Point, 8> kEightWays{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
inline constexpr std::array<Point, 4> kFourWays{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

constexpr Point offset(Direction direction) {
  return kEightWays[static_cast<int>(direction)];
}

constexpr int sign(int value) {
  return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}
constexpr int magnitude(int value) {
  return value < 0 ? -value : value;
}

// The single step that leads from one cell towards another.
constexpr Point heading(Point from, Point to) {
  return {sign(to.x - from.x), sign(to.y - from.y)};
}

// `from` and `to` must differ.
constexpr Direction direction_to(Point from, Point to) {
  return static_cast<Direction>(std::ranges::find(kEightWays, heading(from, to)) -
                                kEightWays.begin());
}

// In eight-way steps, as a king moves in chess: a diagonal step counts as one.
constexpr int distance(Point a, Point b) {
  return std::max(magnitude(a.x - b.x), magnitude(a.y - b.y));
}

constexpr int distance_squared(Point a, Point b) {
  return ((a.x - b.x) * (a.x - b.x)) + ((a.y - b.y) * (a.y - b.y));
}

// r(r+1) gives rounder circles than r², with no lone cell at each compass point.
constexpr bool within_radius(Point a, Point b, int radius) {
  return distance_squared(a, b) <= radius * (radius + 1);
}

}  // namespace emberdeep
