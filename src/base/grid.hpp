#pragma once

#include <cassert>
#include <span>
#include <vector>

#include "base/geometry.hpp"

namespace emberdeep {

// A rectangle of values, stored row by row.
template <class T>
class Grid {
 public:
  Grid() = default;
  explicit Grid(Size size, const T& fill = {})
      : size_(size), cells_(static_cast<std::size_t>(size.width) * size.height, fill) {}

  Size size() const { return size_; }
  bool contains(Point p) const { return size_.contains(p); }
  std::span<const T> cells() const { return cells_; }

  std::span<T> cells() { return cells_; }

  T& operator[](Point p) { return cells_[index(p)]; }
  const T& operator[](Point p) const { return cells_[index(p)]; }
  bool operator==(const Grid&) const = default;

 private:
  int index(Point p) const {
    assert(contains(p));
    return (p.y * size_.width) + p.x;
  }

  Size size_;
  std::vector<T> cells_;
};

}  // namespace emberdeep
