#include "base/bit_grid.hpp"

#include <algorithm>

namespace emberdeep {
namespace {

using Word = BitGrid::Word;

// Adds neighbouring bits in pairs, then in fours, and so on. Not every x86 has an instruction for
// this, so std::popcount is a call for each word, while this can count several words at once.
int count_bits(Word word) {
  word -= word >> 1 & 0x5555555555555555;
  word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
  word = (word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f;
  word += word >> 8;
  word += word >> 16;
  return static_cast<int>((word + (word >> 32)) & 0x7f);
}

// The bits of a word that lie west of a place in it, which may be outside it.
Word bits_before(int place) {
  return place >= BitGrid::kWordBits ? ~Word{0} : (Word{1} << std::max(place, 0)) - 1;
}

}  // namespace

BitGrid::BitGrid(Size size, Rect area) : BitGrid(size) {
  for (int column = 0; column < row_words_; ++column) {
    const int west = column * kWordBits;
    const Word cells =
        bits_before(std::min(area.right(), size.width) - west) & ~bits_before(area.x - west);
    for (int y = std::max(area.y, 0); y < std::min(area.bottom(), size.height); ++y)
      words_[(y * row_words_) + column] = cells;
  }
}

BitGrid::BitGrid(Size size, std::span<const Word> words)
    : size_(size), row_words_(words_in_row(size)), words_(words.begin(), words.end()) {}

bool BitGrid::empty() const {
  Word any = 0;
  for (const Word word : words_) any |= word;
  return any == 0;
}

int BitGrid::count() const {
  Word total = 0;
  for (const Word word : words_) total += count_bits(word);
  return static_cast<int>(total);
}

std::vector<Point> BitGrid::points() const {
  std::vector<Point> members(count());
  Point* next = members.data();
  for_each([&](Point p) { *next++ = p; });
  return members;
}

Point BitGrid::nth(int place) const {
  // Skip whole words by their counts, and then single bits.
  int index = 0;
  for (;; ++index) {
    const int here = words_[index] == 0 ? 0 : count_bits(words_[index]);
    if (place < here) break;
    place -= here;
  }
  Word word = words_[index];
  for (; place > 0; --place) word &= word - 1;
  return {((index % row_words_) * kWordBits) + std::countr_zero(word), index / row_words_};
}

BitGrid BitGrid::grown() const {
  constexpr int kLastBit = kWordBits - 1;
  const std::size_t count = words_.size();
  const std::size_t down = row_words_;
  BitGrid tall = *this;
  for (std::size_t i = down; i < count; ++i) tall.words_[i] |= words_[i - down];
  for (std::size_t i = down; i < count; ++i) tall.words_[i - down] |= words_[i];

  BitGrid result = tall;
  for (Word& word : result.words_) word |= word << 1 | word >> 1;
  // The cell at either end of a word spills into the next word.
  for (std::size_t i = 1; i < count; ++i) result.words_[i] |= tall.words_[i - 1] >> kLastBit;
  for (std::size_t i = 1; i < count; ++i) result.words_[i - 1] |= tall.words_[i] << kLastBit;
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
  const Word used = bits_before(size_.width % kWordBits);
  const std::size_t down = row_words_;
  for (std::size_t end = down; end != 0 && end <= words_.size(); end += down)
    words_[end - 1] &= used;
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
