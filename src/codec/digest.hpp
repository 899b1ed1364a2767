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
#include "base/numbering.hpp"

namespace emberdeep {

// Hashes a value by walking its `fields`. A type may have a quicker `hash_into` instead.
class Digest {
 public:
  // Release 0.1.0 had none of the fields that are marked OmitIfEmpty.
  enum class Fields : std::uint8_t { All, Released };

  explicit Digest(const Numbering& numbering, Fields fields = Fields::All)
      : numbering_(&numbering), fields_(fields) {}

  void operator()(std::string_view /*key*/, const auto& value, auto... /*rules*/) { add(value); }
  template <class T>
  void operator()(std::string_view key, const T& value, OmitIfEmpty /*rule*/,
                  Between /*range*/ = {}) {
    if (value == T{} || fields_ == Fields::Released) return;
    hasher_.add(key);
    add(value);
  }

  template <class T>
  void add(const T& value) {
    if constexpr (ContentKind<T>) {
      hasher_.add(numbering_->of(value));
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      hasher_.add(static_cast<std::uint64_t>(value));
    } else if constexpr (requires { value.hash_into(hasher_, *numbering_); }) {
      value.hash_into(hasher_, *numbering_);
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
  void add(Handle<Tag> handle) {
    add(handle.number);
  }
  template <class E>
  void add(EnumSet<E> set) {
    add(set.bits());
  }
  template <class E, class T>
  void add(const EnumMap<E, T>& map) {
    add(map.values);
  }

  // Kinds from release 0.1.0 are hashed as a list, in the order that they had then (see
  // base/numbering.hpp). Later kinds are added up, so that their order does not matter.
  template <class K, class T>
  void add(const KindMap<K, T>& map) {
    std::uint64_t length = K::Of::kFewestHashed;
    std::uint64_t rest = 0;
    for (const auto& [kind, value] : map) {
      if (const std::uint64_t number = numbering_->of(kind); Numbering::is_place(number)) {
        length = std::max(length, number + 1);
      } else {
        rest += scramble(scramble(number) + static_cast<std::uint64_t>(value));
      }
    }
    add(length);
    for (std::uint64_t place = 0; place < length; ++place) {
      const auto held = std::ranges::find(
          map, place, [&](const auto& entry) { return numbering_->of(entry.kind); });
      add(held == map.end() ? T{} : held->value);
    }
    if (rest != 0) add(rest);
  }

  std::uint64_t value() const { return hasher_.value(); }

 private:
  const Numbering* numbering_;
  Fields fields_;
  Hasher hasher_;
};

}  // namespace emberdeep
