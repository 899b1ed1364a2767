#pragma once

// C++ cannot say how many members an enum has, or what they are called. One function beside the
// enum supplies both, and the rest of this file follows from it:
//
//   enum class Hand { Left, Right };
//   constexpr auto names(Hand) { return words("left", "right"); }
//
//   name_of(Hand::Left)   from_name<Hand>("left")   kAll<Hand>   EnumMap<Hand, int>   EnumSet<Hand>
//
// The argument is never read. It lets the compiler find the right `names` in the enum's namespace.

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace emberdeep {

template <class... Text>
constexpr std::array<std::string_view, sizeof...(Text)> words(Text... text) {
  return {text...};
}

template <class E>
concept NamedEnum = std::is_enum_v<E> && requires(E value) { names(value); };

template <NamedEnum E>
inline constexpr auto kNames = names(E{});

template <NamedEnum E>
inline constexpr std::size_t kCount = kNames<E>.size();

template <NamedEnum E>
inline constexpr auto kAll = [] {
  std::array<E, kCount<E>> all{};
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<E>(i);
  return all;
}();

template <NamedEnum E>
constexpr std::string_view name_of(E value) {
  return kNames<E>[static_cast<std::size_t>(value)];
}

template <NamedEnum E>
constexpr std::optional<E> from_name(std::string_view name) {
  for (const E value : kAll<E>) {
    if (name_of(value) == name) return value;
  }
  return std::nullopt;
}

// One value for each member of an enum.
template <NamedEnum E, class T>
struct EnumMap {
  std::array<T, kCount<E>> values{};

  constexpr T& operator[](E key) { return values[static_cast<std::size_t>(key)]; }
  constexpr const T& operator[](E key) const { return values[static_cast<std::size_t>(key)]; }
  bool operator==(const EnumMap&) const = default;
};

template <NamedEnum E>
class EnumSet {
  static_assert(kCount<E> <= 64);

 public:
  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<E> members) {
    for (const E member : members) add(member);
  }

  constexpr bool has(E member) const { return (bits_ & bit(member)) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr std::uint64_t bits() const { return bits_; }
  constexpr void add(E member) { bits_ |= bit(member); }
  constexpr void add(EnumSet others) { bits_ |= others.bits_; }
  constexpr void remove(E member) { bits_ &= ~bit(member); }
  bool operator==(const EnumSet&) const = default;

 private:
  static constexpr std::uint64_t bit(E member) {
    return std::uint64_t{1} << static_cast<unsigned>(member);
  }

  std::uint64_t bits_ = 0;
};

}  // namespace emberdeep
