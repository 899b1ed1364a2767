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
// A row ends with at least one spare bit, and spare bits are always 0. So whole words can be
// counted and compared, and a cell that is shifted off one row never lands in the next.

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

#include "base/geometry.hpp"

namespace emberdeep {

// Calls `visit` with the position of each set bit, lowest first. `bits & (bits - 1)` clears the
// lowest one, so the loop never looks at a zero.
void for_each_bit(std::unsigned_integral auto bits, auto&& visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

// A set of cells. Cells off the grid are never members.
class BitGrid {
 public:
  using Word = std::uint64_t;
  static constexpr int kWordBits = 64;

  BitGrid() = default;
  explicit BitGrid(Size size)
      : size_(size),
        row_words_(words_in_row(size)),
        words_(static_cast<std::size_t>(row_words_) * size.height) {}

  // The cells of `area` that lie on the grid.
  BitGrid(Size size, Rect area);
  // From words that are laid out as `words()` gives them.
  BitGrid(Size size, std::span<const Word> words);

  Size size() const { return size_; }
  int row_words() const { return row_words_; }
  std::span<const Word> words() const { return words_; }

  bool has(Point p) const { return size_.contains(p) && (words_[word_of(p)] & bit_of(p)) != 0; }
  void add(Point p) { words_[word_of(p)] |= bit_of(p); }
  void remove(Point p) { words_[word_of(p)] &= ~bit_of(p); }
  void set(Point p, bool member) {
    Word& word = words_[word_of(p)];
    word = (word & ~bit_of(p)) | (bit_of(p) * static_cast<Word>(member));
  }

  // The 32 cells that run east from `start`, which may lie off the grid.
  std::uint32_t run_from(Point start) const {
    std::uint32_t run = 0;
    if (start.y >= 0 && start.y < size_.height) runs_from(start, {&run, 1});
    return run;
  }

  // The same for `start` and the cells below it. Their rows must be on the grid.
  void runs_from(Point start, std::span<std::uint32_t> runs) const {
    const int column = start.x >> 6;  // Rounds down, unlike division.
    const int shift = start.x & (kWordBits - 1);
    const bool has_west = column >= 0 && column < row_words_;
    const bool has_east = shift > 32 && column + 1 >= 0 && column + 1 < row_words_;
    std::ptrdiff_t at = (start.y * row_words_) + column;
    const std::ptrdiff_t down = row_words_;
    for (std::uint32_t& run : runs) {
      run = static_cast<std::uint32_t>((has_west ? words_[at] >> shift : 0) |
                                       (has_east ? words_[at + 1] << (kWordBits - shift) : 0));
      at += down;
    }
  }

  // How many of the 3 by 3 cells with this centre are members. It may not be in the first or last
  // row.
  int count_around(Point centre) const {
    // The set bits of each number that three bits can make.
    static constexpr std::array kBitsIn{0, 1, 1, 2, 1, 2, 2, 3};
    std::array<std::uint32_t, 3> rows{};
    runs_from(centre - Point{1, 1}, rows);
    return kBitsIn[rows[0] & 7U] + kBitsIn[rows[1] & 7U] + kBitsIn[rows[2] & 7U];
  }

  bool empty() const;
  int count() const;
  std::vector<Point> points() const;
  // The member that has this many before it, in reading order.
  Point nth(int place) const;

  // Visits the members in reading order. `visit` must not change this set.
  void for_each(auto&& visit) const {
    const Word* word = words_.data();
    for (int y = 0; y < size_.height; ++y) {
      for (int column = 0; column < row_words_; ++column)
        for_each_bit(*word++, [&](int bit) { visit(Point{(column * kWordBits) + bit, y}); });
    }
  }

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
  static int words_in_row(Size size) { return (size.width / kWordBits) + 1; }
  int word_of(Point p) const {
    assert(size_.contains(p));
    return (p.y * row_words_) + (p.x >> 6);
  }
  static Word bit_of(Point p) { return Word{1} << (p.x & (kWordBits - 1)); }

  void clear_padding();

  Size size_;
  int row_words_ = 0;
  std::vector<Word> words_;
};

}  // namespace emberdeep
