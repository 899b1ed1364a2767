#pragma once

#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace emberdeep {

// Why something could not be done, in words for the user.
struct Error {
  std::string message;
  bool operator==(const Error&) const = default;
};

// What a function with no value to return gives back: nothing, or what went wrong.
using Failure = std::optional<Error>;

template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : state_(std::move(value)) {}
  Result(Error error) : state_(std::move(error)) {}

  explicit operator bool() const { return state_.index() == 0; }
  T& operator*() { return std::get<0>(state_); }
  const T& operator*() const { return std::get<0>(state_); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }
  const Error& error() const { return std::get<1>(state_); }

 private:
  std::variant<T, Error> state_;
};

}  // namespace emberdeep
