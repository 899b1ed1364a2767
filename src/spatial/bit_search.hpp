#pragma once

// A breadth-first search spreads from its sources like a ripple. The frontier is the cells that are
// exactly n steps away, and the next frontier is their neighbours that are open and not yet
// reached. The usual way takes those cells from a queue, one at a time.
//
// With a row of cells as the bits of a word (see base/bit_grid.hpp), a shift moves all of a row's
// frontier at once, and an AND stops it at walls and at cells already reached:
//
//   frontier                   ...#...#..
//   shifted both ways          ..#.#.#.#.
//   unreached                  ###...#.##
//   next frontier (AND)        ..#...#.#.
//
// The rows above and below get the frontier unshifted, and shifted too if diagonal steps count.
// Only words that hold part of the frontier are visited, so a narrow corridor costs little.
//
// The price is that every step must cost the same, and that no cell remembers where it was reached
// from. A caller that wants a path notes each cell's step and walks back: see distance_map.hpp.

#include <span>
#include <vector>

#include "base/bit_grid.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep {

class BitSearch {
 public:
  // The sources need not be open.
  BitSearch(const BitGrid& open, std::span<const Point> sources, Ways ways);

  // Moves the frontier one step out. False once it has nowhere left to go.
  bool advance();

  void for_each_in_frontier(auto&& visit) const {
    for (const auto& [at, cells] : std::span(frontier_).first(frontier_size_)) {
      const Point west{((at & (stride() - 1)) - 1) * BitGrid::kWordBits, (at >> stride_bits_) - 1};
      for_each_bit(cells, [&](int bit) { visit(west + Point{bit, 0}); });
    }
  }

 private:
  using Word = BitGrid::Word;

  // The part of the frontier that lies in one word.
  struct FrontierWord {
    int at = 0;  // The word's index.
    Word cells = 0;
  };

  // The word arrays have a border of empty words, so that spreading needs no bounds checks.
  // A row is a power of two words long, so that an index splits into x and y without a division.
  int stride() const { return 1 << stride_bits_; }
  int index(int column, int y) const { return ((y + 1) * stride()) + column + 1; }

  Ways ways_;
  int stride_bits_;
  std::vector<Word> unreached_;
  std::vector<Word> arriving_;  // The next frontier, while `advance` gathers it.
  std::vector<int> touched_;    // The words of `arriving_` that are not empty.
  std::vector<FrontierWord> frontier_;
  std::size_t frontier_size_ = 0;
};

}  // namespace emberdeep
