#pragma once

// A digest is one number that stands for a whole value (see base/hash.hpp). The journal and the
// recordings keep the world's digest after each move, and so can tell whether a replay still
// matches.
//
// Hashing a struct's memory would take in padding and pointers, which differ between runs. So this
// walks its `fields` and hashes the values, in order. A list goes in after its length, and an
// optional after whether it is there, so that [1], [2] and [1, 2], [] differ. Since those digests
// are in players' files, the order of a stored struct's fields is part of the format.

#include <optional>
#include <ranges>
#include <string>
#include <variant>

#include "base/enums.hpp"
#include "base/fields.hpp"
#include "base/geometry.hpp"
#include "base/handle.hpp"
#include "base/hash.hpp"

namespace emberdeep {

// Hashes a value by walking its `fields`. A type may have a quicker `hash_into(Hasher&)` instead.
class Digest {
 public:
  void operator()(std::string_view /*key*/, const auto& value, auto... /*rules*/) { add(value); }
  template <class T>
  void operator()(std::string_view key, const T& value, OmitIfEmpty /*rule*/,
                  Between /*range*/ = {}) {
    if (value == T{}) return;
    hasher_.add(key);
    add(value);
  }

  template <class T>
  void add(const T& value) {
    if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      hasher_.add(static_cast<std::uint64_t>(value));
    } else if constexpr (requires { value.hash_into(hasher_); }) {
      value.hash_into(hasher_);
    } else if constexpr (std::ranges::sized_range<T>) {
      add(std::ranges::size(value));
      for (const auto& element : value) add(element);
    } else {
      T::fields(value, *this);
    }
  }

  void add(Point p) {
    add(p.x);
    add(p.y);
  }
  template <class T>
  void add(const std::optional<T>& value) {
    add(value.has_value());
    if (value) add(*value);
  }
  template <class Tag>
  void add(Kind<Tag> kind) {
    add(kind.index);
  }
  template <class Tag>
  void add(Handle<Tag> handle) {
    add(handle.number);
  }
  template <class E, class T>
  void add(const EnumMap<E, T>& map) {
    add(map.values);
  }

  // As a list with a place for each kind. Its length follows from the map and not from the content,
  // so that a new definition changes no hash.
  template <class K, class T>
  void add(const KindMap<K, T>& map) {
    int length = K::Of::kFewestHashed;
    for (const auto& entry : map) length = std::max(length, index_of(entry.kind) + 1);
    add(length);
    auto next = map.begin();
    for (int index = 0; index < length; ++index) {
      const bool present = next != map.end() && index_of(next->kind) == index;
      add(present ? (next++)->value : T{});
    }
  }

  std::uint64_t value() const { return hasher_.value(); }

 private:
  Hasher hasher_;
};

}  // namespace emberdeep
