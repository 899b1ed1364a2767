#include "spatial/bit_search.hpp"

#include <utility>

namespace emberdeep {

BitSearch::BitSearch(const BitGrid& open, std::span<const Point> sources, Ways ways)
    : ways_(ways),
      stride_bits_(static_cast<int>(std::bit_width(static_cast<unsigned>(open.row_words() + 1)))),
      unreached_(static_cast<std::size_t>(stride()) * (open.size().height + 2)),
      arriving_(unreached_.size()),
      touched_(open.words().size() + 1),
      frontier_(std::max(open.words().size(), sources.size())) {
  for (int y = 0; y < open.size().height; ++y) {
    for (int column = 0; column < open.row_words(); ++column) {
      unreached_[index(column, y)] = open.words()[(y * open.row_words()) + column];
    }
  }
  for (const Point source : sources) {
    const FrontierWord word{index(source.x / BitGrid::kWordBits, source.y),
                            Word{1} << (source.x % BitGrid::kWordBits)};
    unreached_[word.at] &= ~word.cells;
    frontier_[frontier_size_++] = word;
  }
}

bool BitSearch::advance() {
  constexpr int kLastBit = BitGrid::kWordBits - 1;
  const int down = stride();
  const int diagonal = ways_ == Ways::Eight ? down : 0;
  std::size_t count = 0;
  // The processor cannot predict whether a word gains its first cells, and a wrong guess is slow.
  // So the word is always written at the end of `touched_`, and kept only if `count` moves on.
  const auto reach = [&](int at, Word cells) {
    const Word before = arriving_[at];
    const Word after = before | (cells & unreached_[at]);
    arriving_[at] = after;
    touched_[count] = at;
    count += static_cast<std::size_t>(after != 0) - static_cast<std::size_t>(before != 0);
  };

  for (const auto [at, cells] : std::span(frontier_).first(frontier_size_)) {
    const Word beside = cells << 1 | cells >> 1;
    const Word vertical = diagonal != 0 ? cells | beside : cells;
    reach(at - down, vertical);
    reach(at, beside);
    reach(at + down, vertical);
    // A cell at either end of its word also spreads into the next word.
    if ((cells << kLastBit | cells >> kLastBit) == 0) continue;
    for (int row = at - diagonal; row <= at + diagonal; row += down) {
      reach(row - 1, cells << kLastBit);
      reach(row + 1, cells >> kLastBit);
    }
  }
  for (std::size_t i = 0; i < count; ++i) {
    const int at = touched_[i];
    frontier_[i] = {at, std::exchange(arriving_[at], 0)};
    unreached_[at] ^= frontier_[i].cells;
  }
  frontier_size_ = count;
  return count > 0;
}

}  // namespace emberdeep
