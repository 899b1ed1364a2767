#pragma once

// Many questions about a floor have a yes or no for each cell: is it open, is it explored, is it
// lit? Keeping one bit for each cell puts 64 cells in a machine word, so one instruction answers
// for all of them. Sets of cells then combine like sets in mathematics:
//
//   open               .####.#.
//   explored           ####....
//   open & explored    .###....     where the hero knows that it can walk
//   open - explored    ....#.#.     what is left to find
//
// Shifting a word by one bit moves all its cells a step east or west, which is how `grown` finds
// every neighbour at once. Each row begins a new word, with its westmost cell in the lowest bit.
// The spare bits at the end of a row are always 0, so whole words can be counted and compared.

#include <bit>
#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

#include "base/geometry.hpp"

namespace emberdeep {

// A set of cells. Cells off the grid are never members.
class BitGrid {
 public:
  using Word = std::uint64_t;
  static constexpr int kWordBits = 64;

  BitGrid() = default;
  explicit BitGrid(Size size)
      : size_(size),
        row_words_((size.width + kWordBits - 1) / kWordBits),
        words_(static_cast<std::size_t>(row_words_) * size.height) {}

  Size size() const { return size_; }
  int row_words() const { return row_words_; }
  std::span<const Word> words() const { return words_; }

  bool has(Point p) const { return size_.contains(p) && (words_[word_of(p)] & bit_of(p)) != 0; }
  void add(Point p) { words_[word_of(p)] |= bit_of(p); }
  void remove(Point p) { words_[word_of(p)] &= ~bit_of(p); }
  void set(Point p, bool member) { member ? add(p) : remove(p); }

  // The 32 cells that run east from `start`, which may lie off the grid.
  std::uint32_t run_from(Point start) const {
    const int column = start.x >> 6;  // Rounds down, unlike division.
    const int shift = start.x & (kWordBits - 1);
    Word run = word_at(column, start.y) >> shift;
    if (shift > 32) run |= word_at(column + 1, start.y) << (kWordBits - shift);
    return static_cast<std::uint32_t>(run);
  }

  bool empty() const;
  int count() const;
  std::vector<Point> points() const;

  // This set with every cell that touches it, diagonals included.
  BitGrid grown() const;
  BitGrid inverted() const;

  BitGrid& operator|=(const BitGrid& other);
  BitGrid& operator&=(const BitGrid& other);
  BitGrid& operator-=(const BitGrid& other);
  friend BitGrid operator|(BitGrid a, const BitGrid& b) { return std::move(a |= b); }
  friend BitGrid operator&(BitGrid a, const BitGrid& b) { return std::move(a &= b); }
  friend BitGrid operator-(BitGrid a, const BitGrid& b) { return std::move(a -= b); }
  bool operator==(const BitGrid&) const = default;

 private:
  int word_of(Point p) const {
    assert(size_.contains(p));
    return (p.y * row_words_) + (p.x / kWordBits);
  }
  static Word bit_of(Point p) { return Word{1} << (p.x % kWordBits); }
  Word word_at(int column, int y) const {
    const bool inside = column >= 0 && column < row_words_ && y >= 0 && y < size_.height;
    return inside ? words_[(y * row_words_) + column] : 0;
  }
  void clear_padding();

  Size size_;
  int row_words_ = 0;
  std::vector<Word> words_;
};

// Calls `visit` with the position of each set bit, lowest first. `bits & (bits - 1)` clears the
// lowest one, so the loop never looks at a zero.
void for_each_bit(std::unsigned_integral auto bits, auto&& visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

}  // namespace emberdeep
