#pragma once

#include <cassert>
#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>

#include "base/hash.hpp"

namespace emberdeep {

// SplitMix64, with its own ranges and shuffle: the standard ones differ between libraries.
// Never roll twice in one expression, since the order of evaluation differs between compilers.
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
