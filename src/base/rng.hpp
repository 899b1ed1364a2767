#pragma once

// Every chance in the game comes from here, so that a seed and a list of commands give the same run
// on any machine. Replays, the journal and the daily run all rest on that.
//
// The generator is SplitMix64. Its whole state is a counter, which goes up by a fixed odd number
// and so visits every 64-bit value before it repeats. Each output is the counter, scrambled:
//
//   state     s+k   ->   s+2k   ->   s+3k
//              |          |           |       scramble (see hash.hpp)
//   output   first     second       third
//
// One number is easy to save, copy and hash. It is also easy to start anywhere, so each purpose has
// a stream of its own: how many blows were rolled on floor 2 cannot change the shape of floor 3.
//
// Two habits keep runs the same between compilers. Use the ranges and the shuffle here, since those
// of the standard library differ between its makers. And never roll twice in one expression: in
// `f(rng.next(), rng.next())`, C++ does not say which roll comes first.

#include <cassert>
#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>

#include "base/hash.hpp"

namespace emberdeep {

class Rng {
 public:
  Rng() = default;
  explicit Rng(std::uint64_t state) : state_(state) {}

  // An independent stream for one purpose, such as ("floor", 3).
  Rng(std::uint64_t seed, std::string_view purpose, int index = 0)
      : state_(scramble(scramble(seed) + hash_text(purpose) + static_cast<std::uint64_t>(index))) {}

  std::uint64_t next() {
    state_ += 0x9e3779b97f4a7c15;
    return scramble(state_);
  }

  // From 0 to count - 1. The bias of the remainder is under one part in 2^32.
  int below(int count) {
    assert(count > 0);
    return static_cast<int>(next() % static_cast<std::uint64_t>(count));
  }

  // Both ends included.
  int between(int low, int high) { return low + below(high - low + 1); }
  bool percent(int chance) { return below(100) < chance; }

  const auto& pick(const auto& options) {
    return options[below(static_cast<int>(std::size(options)))];
  }

  // Fisher and Yates: each place, from the last, takes one of the values not yet placed.
  void shuffle(auto& values) {
    for (int i = static_cast<int>(std::size(values)) - 1; i > 0; --i) {
      std::swap(values[i], values[below(i + 1)]);
    }
  }

  static void fields(auto& self, auto& field) { field("state", self.state_); }
  bool operator==(const Rng&) const = default;

 private:
  std::uint64_t state_ = 0;
};

}  // namespace emberdeep
