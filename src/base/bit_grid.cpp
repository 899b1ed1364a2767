#include "base/bit_grid.hpp"

namespace emberdeep {

bool BitGrid::empty() const {
  return std::ranges::all_of(words_, [](Word word) { return word == 0; });
}

int BitGrid::count() const {
  int total = 0;
  for (const Word word : words_) total += std::popcount(word);
  return total;
}

std::vector<Point> BitGrid::points() const {
  std::vector<Point> members;
  for (int y = 0; y < size_.height; ++y) {
    for (int column = 0; column < row_words_; ++column) {
      for_each_bit(words_[(y * row_words_) + column],
                   [&](int bit) { members.push_back({(column * kWordBits) + bit, y}); });
    }
  }
  return members;
}

BitGrid BitGrid::grown() const {
  BitGrid result(size_);
  for (int y = 0; y < size_.height; ++y) {
    for (int column = 0; column < row_words_; ++column) {
      const Word here = word_at(column, y);
      // The cells at the ends of the neighbouring words spill into this one.
      const Word wide = here | here << 1 | here >> 1 | word_at(column - 1, y) >> (kWordBits - 1) |
                        word_at(column + 1, y) << (kWordBits - 1);
      for (int row = std::max(y - 1, 0); row <= std::min(y + 1, size_.height - 1); ++row) {
        result.words_[(row * row_words_) + column] |= wide;
      }
    }
  }
  result.clear_padding();
  return result;
}

BitGrid BitGrid::inverted() const {
  BitGrid result = *this;
  for (Word& word : result.words_) word = ~word;
  result.clear_padding();
  return result;
}

void BitGrid::clear_padding() {
  const int used = size_.width % kWordBits;
  if (used == 0) return;
  for (int y = 1; y <= size_.height; ++y) words_[(y * row_words_) - 1] &= (Word{1} << used) - 1;
}

BitGrid& BitGrid::operator|=(const BitGrid& other) {
  for (std::size_t i = 0; i < words_.size(); ++i) words_[i] |= other.words_[i];
  return *this;
}

BitGrid& BitGrid::operator&=(const BitGrid& other) {
  for (std::size_t i = 0; i < words_.size(); ++i) words_[i] &= other.words_[i];
  return *this;
}

BitGrid& BitGrid::operator-=(const BitGrid& other) {
  for (std::size_t i = 0; i < words_.size(); ++i) words_[i] &= ~other.words_[i];
  return *this;
}

}  // namespace emberdeep
