#pragma once

// A struct lists its members once, in a static `fields` function:
//
//   static void fields(auto& self, auto& field) { field("hp", self.hp, Between{1, 99}); }
//
// Reading, writing and hashing all walk that list (see codec/), so none can miss a member.

#include <string_view>

namespace emberdeep {

// The whole numbers that a field accepts when it is read.
struct Between {
  int low = -100'000'000;
  int high = 100'000'000;
};

// Marks a field that must be present. Any other keeps its default when left out.
struct Required {};

// The key that says which alternative of a variant a table holds.
template <class Variant>
inline constexpr std::string_view kTagKey = "type";

// For structs with no members.
struct NoFields {
  static void fields(auto& /*self*/, auto& /*field*/) {}
  bool operator==(const NoFields&) const = default;
};

}  // namespace emberdeep
