#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/rng.hpp"

namespace emberdeep {

// "2d6+1", or a plain number.
struct Dice {
  static constexpr int kLargestWritten = 10'000;

  int count = 0;
  int sides = 0;
  int bonus = 0;

  static constexpr Dice exactly(int value) { return {0, 0, value}; }
  static std::optional<Dice> parse(std::string_view text, int largest_bonus = kLargestWritten);

  // Rolls never fall below 0.
  int roll(Rng& rng) const;
  int lowest() const { return std::max(0, count + bonus); }
  int highest() const { return std::max(0, (count * sides) + bonus); }
  int twice_mean() const { return lowest() + highest(); }
  Dice plus(int more) const { return {count, sides, bonus + more}; }
  Dice times(int factor) const { return {count * factor, sides, bonus * factor}; }

  std::string text() const;
  bool operator==(const Dice&) const = default;
};

}  // namespace emberdeep
