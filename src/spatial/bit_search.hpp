#pragma once

#include <span>
#include <vector>

#include "base/bit_grid.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep {

// A breadth-first search that moves a word of cells at a time.
class BitSearch {
 public:
  // The sources need not be open.
  BitSearch(const BitGrid& open, std::span<const Point> sources, Ways ways);

  // Moves the front one step out. False once it has nowhere left to go.
  bool advance();

  void for_each_in_front(auto&& visit) const {
    for (const auto& [at, cells] : std::span(front_).first(front_size_)) {
      const Point west{((at & (stride() - 1)) - 1) * BitGrid::kWordBits, (at >> stride_bits_) - 1};
      for_each_bit(cells, [&](int bit) { visit(west + Point{bit, 0}); });
    }
  }

 private:
  using Word = BitGrid::Word;

  // The part of the front that lies in one word.
  struct Stretch {
    int at = 0;
    Word cells = 0;
  };

  // The word arrays have a border of empty words, so that spreading needs no bounds checks.
  int stride() const { return 1 << stride_bits_; }
  int index(int column, int y) const { return ((y + 1) * stride()) + column + 1; }

  Ways ways_;
  int stride_bits_;
  std::vector<Word> unreached_;
  std::vector<Word> arriving_;
  std::vector<int> touched_;  // The words of `arriving_` that are not empty.
  std::vector<Stretch> front_;
  std::size_t front_size_ = 0;
};

}  // namespace emberdeep
