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
// from. A caller that wants a path notes the frontiers and walks back: see distance_map.cpp.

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

  // Goes on to the end, in far fewer moves than `advance` would, since it counts no steps.
  void flood();

  // The open cells that no frontier has held yet.
  BitGrid unreached() const;

  // `cells` must be the size of the searched grid.
  bool frontier_meets(const BitGrid& cells) const;
  void add_frontier_to(std::span<BitGrid::Word> words) const;

  // Writes `steps` in each cell of the frontier.
  void mark_frontier(Distances& distances, std::uint16_t steps) const;

  void for_each_in_frontier(auto&& visit) const {
    for (const auto& [at, cells] : frontier()) {
      const Point west{at % row_words_ * BitGrid::kWordBits, at / row_words_};
      for_each_bit(cells, [&](int bit) { visit(west + Point{bit, 0}); });
    }
  }

 private:
  using Word = BitGrid::Word;

  // The part of the frontier that lies in one word.
  struct FrontierWord {
    int at;  // The word's index, as in a BitGrid.
    Word cells;
  };

  std::span<const FrontierWord> frontier() const { return {frontier_.data(), frontier_size_}; }
  template <Ways kWays>
  bool spread();

  // The word arrays have this many empty words at each end, so spreading needs no bounds checks.
  int margin() const { return row_words_ + 1; }

  Size size_;
  int row_words_;
  Ways ways_;
  std::vector<Word> unreached_;
  std::vector<Word> arriving_;  // The next frontier, while `spread` gathers it.
  std::vector<int> touched_;    // The words of `arriving_` that are not empty.
  std::vector<FrontierWord> frontier_;
  std::size_t frontier_size_ = 0;
};

}  // namespace emberdeep
