#pragma once

// The View as arrays of a fixed shape, which is what a neural network takes. They are made from the
// View alone, so they hold only what the hero knows.
//
// A list becomes a table with a fixed number of rows, of which the spare ones are all 0. A kind is
// its place among the ids of its noun, and -1 stands for one that is absent or unknown. One
// function for each table names its columns as it fills them, so the names cannot fall out of step.

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "content/content.hpp"
#include "protocol/view.hpp"

namespace emberdeep::gym {

// The bits of a cell.
enum class CellFlag : std::uint8_t { Visible, Fire, Gas, Trap, Item, Mark, Heard, Enemy };
constexpr auto names(CellFlag /*tag*/) {
  return words("visible", "fire", "gas", "trap", "item", "mark", "heard", "enemy");
}

// Fills two grids of this size, one after the other: each cell's terrain, and then its flags. They
// must be all 0 beforehand.
void fill_grids(const View& view, Size size, std::span<std::uint8_t> grids);

struct TableShape {
  std::string name;
  int rows = 0;  // 0 for a single row that stands alone.
  std::vector<std::string> columns;
};

std::vector<TableShape> table_shapes(const Content& content);

// The numbers of those tables, one table after another.
std::vector<std::int32_t> table_numbers(const View& view, const Content& content);

}  // namespace emberdeep::gym
