#pragma once

// C++ cannot list the members of a struct. So code that saves, loads and hashes one would name each
// member three times, and one day miss one. Here a struct lists them once, in a function that hands
// each member to whatever visitor it is given:
//
//   struct Torch {
//     int fuel = 0;
//     static void fields(auto& self, auto& field) { field("fuel", self.fuel, Between{0, 99}); }
//   };
//
//   visitor        what field("fuel", self.fuel, ...) does
//   FieldWriter    adds "fuel": 40 to a document                  codec/codec.hpp
//   FieldReader    finds "fuel", checks its range and sets it     codec/codec.hpp
//   Digest         folds 40 into a hash                           codec/digest.hpp
//
// The function is static and takes `self`, so that one list serves a const struct for writing and a
// mutable one for reading. It needs no header from codec, so any module can describe its types.
// The rules below may follow a member. Only the reader heeds them.

#include <cstdint>
#include <string_view>

namespace emberdeep {

// The largest number that a file may hold, unless its field says otherwise.
inline constexpr int kLargestStored = 100'000'000;

// The whole numbers that a field accepts when it is read.
struct Between {
  int low = -kLargestStored;
  int high = kLargestStored;
};

// Caps a number that play can raise without end, so that a save which holds it still loads.
constexpr int storable(std::int64_t amount) {
  return amount < kLargestStored ? static_cast<int>(amount) : kLargestStored;
}

// Marks a field that must be present. Any other keeps its default when left out.
struct Required {};

// Marks a field that is neither written nor hashed while it is empty. Give this to any field that
// joins a stored struct, so that the hashes in players' journals and recordings still hold.
struct OmitIfEmpty {};

// The key that says which alternative of a variant a table holds.
template <class Variant>
inline constexpr std::string_view kTagKey = "type";

// For structs with no members.
struct NoFields {
  static void fields(auto& /*self*/, auto& /*field*/) {}
  bool operator==(const NoFields&) const = default;
};

}  // namespace emberdeep
