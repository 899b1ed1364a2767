#include "spatial/wave.hpp"

namespace emberdeep {

Wave::Wave(const BitGrid& open, std::span<const Point> sources, Ways ways)
    : ways_(ways),
      stride_(open.row_words() + 2),
      unreached_(static_cast<std::size_t>(stride_) * (open.size().height + 2)),
      arriving_(unreached_.size()) {
  for (int y = 0; y < open.size().height; ++y) {
    for (int column = 0; column < open.row_words(); ++column) {
      unreached_[index(column, y)] = open.words()[(y * open.row_words()) + column];
    }
  }
  front_.reserve(open.words().size());
  next_.reserve(open.words().size());
  for (const Point source : sources) {
    const Stretch stretch{source.x / BitGrid::kWordBits, source.y,
                          Word{1} << (source.x % BitGrid::kWordBits)};
    unreached_[index(stretch.column, stretch.y)] &= ~stretch.cells;
    front_.push_back(stretch);
  }
}

inline void Wave::reach(int column, int y, Word cells) {
  const int at = index(column, y);
  const Word fresh = cells & unreached_[at];
  if (fresh == 0) return;
  if (arriving_[at] == 0) next_.push_back({column, y, 0});
  arriving_[at] |= fresh;
  unreached_[at] ^= fresh;
}

bool Wave::advance() {
  constexpr int kLastBit = BitGrid::kWordBits - 1;
  const int slant = ways_ == Ways::Eight ? 1 : 0;
  for (const auto& [column, y, cells] : front_) {
    const Word beside = cells << 1 | cells >> 1;
    const Word vertical = slant != 0 ? cells | beside : cells;
    reach(column, y - 1, vertical);
    reach(column, y, beside);
    reach(column, y + 1, vertical);
    if ((cells << kLastBit | cells >> kLastBit) == 0) continue;
    for (int row = y - slant; row <= y + slant; ++row) {
      reach(column - 1, row, cells << kLastBit);
      reach(column + 1, row, cells >> kLastBit);
    }
  }
  for (Stretch& stretch : next_)
    stretch.cells = std::exchange(arriving_[index(stretch.column, stretch.y)], 0);
  front_.swap(next_);
  next_.clear();
  return !front_.empty();
}

}  // namespace emberdeep
