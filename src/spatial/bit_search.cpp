#include "spatial/bit_search.hpp"

#include <utility>

namespace emberdeep {

BitSearch::BitSearch(const BitGrid& open, std::span<const Point> sources, Ways ways)
    : ways_(ways),
      stride_bits_(static_cast<int>(std::bit_width(static_cast<unsigned>(open.row_words() + 1)))),
      unreached_(static_cast<std::size_t>(stride()) * (open.size().height + 2)),
      arriving_(unreached_.size()),
      touched_(open.words().size() + 1),
      front_(std::max(open.words().size(), sources.size())) {
  for (int y = 0; y < open.size().height; ++y) {
    for (int column = 0; column < open.row_words(); ++column) {
      unreached_[index(column, y)] = open.words()[(y * open.row_words()) + column];
    }
  }
  for (const Point source : sources) {
    const Stretch stretch{index(source.x / BitGrid::kWordBits, source.y),
                          Word{1} << (source.x % BitGrid::kWordBits)};
    unreached_[stretch.at] &= ~stretch.cells;
    front_[front_size_++] = stretch;
  }
}

bool BitSearch::advance() {
  constexpr int kLastBit = BitGrid::kWordBits - 1;
  const int down = stride();
  const int slant = ways_ == Ways::Eight ? down : 0;
  std::size_t count = 0;
  // Whether a word gains cells is a coin toss, so this counts instead of branching.
  const auto reach = [&](int at, Word cells) {
    const Word before = arriving_[at];
    const Word after = before | (cells & unreached_[at]);
    arriving_[at] = after;
    touched_[count] = at;
    count += static_cast<std::size_t>(after != 0) - static_cast<std::size_t>(before != 0);
  };

  for (const auto [at, cells] : std::span(front_).first(front_size_)) {
    const Word beside = cells << 1 | cells >> 1;
    const Word vertical = slant != 0 ? cells | beside : cells;
    reach(at - down, vertical);
    reach(at, beside);
    reach(at + down, vertical);
    if ((cells << kLastBit | cells >> kLastBit) == 0) continue;
    for (int row = at - slant; row <= at + slant; row += down) {
      reach(row - 1, cells << kLastBit);
      reach(row + 1, cells >> kLastBit);
    }
  }
  for (std::size_t i = 0; i < count; ++i) {
    const int at = touched_[i];
    front_[i] = {at, std::exchange(arriving_[at], 0)};
    unreached_[at] ^= front_[i].cells;
  }
  front_size_ = count;
  return count > 0;
}

}  // namespace emberdeep
