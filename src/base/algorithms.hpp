#pragma once

#include <algorithm>
#include <concepts>
#include <functional>
#include <iterator>
#include <utility>
#include <variant>

namespace emberdeep {

template <class T, class... Any>
concept OneOf = (std::same_as<T, Any> || ...);

bool contains(const auto& range, const auto& value) {
  return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

// The first element whose `key` equals `value`, or null.
auto* find_by(auto& range, auto key, const auto& value) {
  const auto found = std::ranges::find(range, value, key);
  return found == std::end(range) ? nullptr : &*found;
}

void append(auto& target, const auto& more) {
  target.insert(target.end(), std::begin(more), std::end(more));
}

int count_of(const auto& range) {
  return static_cast<int>(std::size(range));
}

template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

// Calls whichever case takes the variant's value.
template <class Variant, class... Cases>
decltype(auto) match(Variant&& variant, Cases... cases) {
  return std::visit(Overloaded{std::move(cases)...}, std::forward<Variant>(variant));
}

}  // namespace emberdeep
