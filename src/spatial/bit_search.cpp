#include "spatial/bit_search.hpp"

#include <algorithm>
#include <utility>

namespace emberdeep {
namespace {

// Extends each of `cells` east and west through `open`, as far as it can go within the word.
// The stride doubles each time. `east` and `west` mark the cells at the end of an open run that
// long.
BitGrid::Word stretched(BitGrid::Word cells, BitGrid::Word open) {
  BitGrid::Word east = open;
  BitGrid::Word west = open;
  for (int stride = 1; stride < BitGrid::kWordBits; stride *= 2) {
    cells |= (cells << stride & east) | (cells >> stride & west);
    east &= east << stride;
    west &= west >> stride;
  }
  return cells;
}

}  // namespace

BitSearch::BitSearch(const BitGrid& open, std::span<const Point> sources, Ways ways)
    : size_(open.size()),
      row_words_(open.row_words()),
      ways_(ways),
      unreached_(open.words().size() + margin() + margin()),
      arriving_(unreached_.size()),
      touched_(open.words().size() + 1),
      frontier_(std::max(open.words().size(), sources.size())) {
  std::ranges::copy(open.words(), unreached_.begin() + margin());
  for (const Point source : sources) {
    const FrontierWord word{(source.y * row_words_) + (source.x / BitGrid::kWordBits),
                            Word{1} << (source.x % BitGrid::kWordBits)};
    unreached_[margin() + word.at] &= ~word.cells;
    frontier_[frontier_size_++] = word;
  }
}

template <Ways kWays>
bool BitSearch::spread() {
  constexpr int kLastBit = BitGrid::kWordBits - 1;
  const std::ptrdiff_t down = row_words_;
  const std::ptrdiff_t diagonal = kWays == Ways::Eight ? down : 0;
  Word* const unreached = &unreached_[margin()];
  Word* const arriving = &arriving_[margin()];
  int* touched_end = touched_.data();
  // The processor cannot predict whether a word gains its first cells, and a wrong guess is slow.
  // So the word is always written at the end of `touched_`, and kept only if the end moves on.
  const auto reach = [&](std::ptrdiff_t at, Word cells) {
    const Word before = arriving[at];
    const Word after = before | (cells & unreached[at]);
    arriving[at] = after;
    *touched_end = static_cast<int>(at);
    touched_end += static_cast<int>(after != 0) - static_cast<int>(before != 0);
  };

  for (const auto [at, cells] : frontier()) {
    const Word beside = cells << 1 | cells >> 1;
    const Word vertical = kWays == Ways::Eight ? cells | beside : cells;
    reach(at - down, vertical);
    reach(at, beside);
    reach(at + down, vertical);
    // A cell at either end of its word also spreads into the next word.
    if ((cells << kLastBit | cells >> kLastBit) == 0) continue;
    for (std::ptrdiff_t row = at - diagonal; row <= at + diagonal; row += down) {
      reach(row - 1, cells << kLastBit);
      reach(row + 1, cells >> kLastBit);
    }
  }
  FrontierWord* next = frontier_.data();
  for (const int at : std::span(touched_.data(), touched_end)) {
    const Word cells = std::exchange(arriving[at], 0);
    unreached[at] ^= cells;
    *next++ = {at, cells};
  }
  frontier_size_ = next - frontier_.data();
  return frontier_size_ > 0;
}

bool BitSearch::advance() {
  return ways_ == Ways::Eight ? spread<Ways::Eight>() : spread<Ways::Four>();
}

void BitSearch::flood() {
  do {
    for (auto& [at, cells] : std::span(frontier_.data(), frontier_size_)) {
      Word& unreached = unreached_[margin() + at];
      cells = stretched(cells, unreached);
      unreached &= ~cells;
    }
  } while (advance());
}

BitGrid BitSearch::unreached() const {
  return {size_, std::span(unreached_.begin() + margin(), unreached_.end() - margin())};
}

bool BitSearch::frontier_meets(const BitGrid& cells) const {
  Word met = 0;
  for (const FrontierWord& word : frontier()) met |= word.cells & cells.words()[word.at];
  return met != 0;
}

void BitSearch::mark_frontier(Distances& distances, std::uint16_t steps) const {
  const int spare_bits = (row_words_ * BitGrid::kWordBits) - size_.width;
  for (const auto [at, cells] : frontier()) {
    const std::span row =
        distances.cells().subspan((at * BitGrid::kWordBits) - (at / row_words_ * spare_bits));
    // Most words hold one or two cells, where a ripple crosses a row. Those need no loop.
    const Word last = std::bit_floor(cells);
    row[std::countr_zero(cells)] = row[std::countr_zero(last)] = steps;
    for_each_bit(cells & (cells - 1) & ~last, [&](int bit) { row[bit] = steps; });
  }
}

void BitSearch::add_frontier_to(std::span<Word> words) const {
  for (const auto& [at, cells] : frontier()) words[at] |= cells;
}

}  // namespace emberdeep
