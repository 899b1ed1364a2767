#pragma once

#include <span>
#include <utility>
#include <vector>

#include "base/bit_grid.hpp"

namespace emberdeep {

enum class Ways : std::uint8_t { Four, Eight };

// A breadth-first search that moves a word of cells at a time.
class Wave {
 public:
  // The sources need not be open.
  Wave(const BitGrid& open, std::span<const Point> sources, Ways ways);

  // Moves the front one step out. False once it has nowhere left to go.
  bool advance();

  void for_each_in_front(auto&& visit) const {
    for (const Stretch& stretch : front_) {
      for_each_bit(stretch.cells, [&](int bit) {
        visit(Point{(stretch.column * BitGrid::kWordBits) + bit, stretch.y});
      });
    }
  }

 private:
  using Word = BitGrid::Word;

  // The part of the front that lies in one word.
  struct Stretch {
    int column;
    int y;
    Word cells;
  };

  // The word arrays have a border of empty words, so that spreading needs no bounds checks.
  int index(int column, int y) const { return ((y + 1) * stride_) + column + 1; }
  void reach(int column, int y, Word cells);

  Ways ways_;
  int stride_;
  std::vector<Word> unreached_;
  std::vector<Word> arriving_;
  std::vector<Stretch> front_;
  std::vector<Stretch> next_;
};

}  // namespace emberdeep
