// The shape of whatever covers more than one cell, in words.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reader/prompt.hpp"
#include "ui/state/knowledge.hpp"

namespace emberdeep::reader {

inline constexpr std::string_view kMarkedGround = "marked ground";

// Cells of one sort that touch: the marks of an attack, a cloud, a pool.
struct Area {
  std::string name;
  std::vector<Point> cells;  // The nearest first.
};

// Marks, then clouds, then terrain, and of each the nearest first. Marks and clouds pass quickly,
// so only those in view count.
std::vector<Area> areas(const Knowledge& known);

// "Gas: 9 cells, a block from 1 north 1 west to 1 south 1 east. You are in it."
std::string outline(const View& view, const Area& area);
// The outline, and then row by row if that does not tell every cell.
Lines extent(const View& view, const Area& area);

}  // namespace emberdeep::reader
