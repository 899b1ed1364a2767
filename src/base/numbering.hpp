// A kind's index shifts whenever a definition is added before it. If hashes counted indexes, one
// new monster would change the hash of every world, and no journal would match again. So a hash
// counts each kind by a number that follows from its id:
//
//   id        adder   ant          bat
//   index     0       1            2
//   number    0       hash("ant")  1
//
// An id of release 0.1.0 keeps the place that it had then, so that the hashes in that release's
// files still hold. Any other is numbered by a hash of its text.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "base/handle.hpp"

namespace emberdeep {

class Numbering {
 public:
  // The number for an id that release 0.1.0 did not have. Its top bit tells it from a place.
  static constexpr std::uint64_t from_id_hash(std::uint64_t hash) { return hash | kNoPlace; }
  static constexpr bool is_place(std::uint64_t number) { return number < kNoPlace; }

  // There is a number for each kind, in the order of their indexes.
  template <ContentKind K>
  void define(std::vector<std::uint64_t> numbers) {
    by_noun_.emplace_back(kNounOf<K>, std::move(numbers));
  }

  template <ContentKind K>
  std::span<const std::uint64_t> all() const {
    for (const auto& [noun, numbers] : by_noun_) {
      if (noun == kNounOf<K>) return numbers;
    }
    return {};
  }

  template <ContentKind K>
  std::uint64_t of(K kind) const {
    return all<K>()[index_of(kind)];
  }

 private:
  static constexpr std::uint64_t kNoPlace = std::uint64_t{1} << 63;

  std::vector<std::pair<std::string_view, std::vector<std::uint64_t>>> by_noun_;
};

}  // namespace emberdeep
