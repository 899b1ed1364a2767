#pragma once

#include <tl/expected.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/enums.hpp"

namespace emberdeep {

// Why something could not be done. The message is for people, and its words may change. Code that
// must tell one cause from another asks `is`, with a member of the module's own enum of causes.
struct Error {
  std::string message;
  std::string_view code;  // That member's name, or empty.

  bool is(NamedEnum auto cause) const { return code == name_of(cause); }
  bool operator==(const Error&) const = default;

  // Lets a function that gives a Result say `return Error{...}`.
  template <class T>
  operator tl::expected<T, Error>() const {
    return tl::unexpected(*this);
  }
};

Error coded_error(NamedEnum auto cause, std::string message) {
  return {std::move(message), name_of(cause)};
}

template <class T>
using Result = tl::expected<T, Error>;

// What a function with no value to return gives back: nothing, or what went wrong.
using Failure = std::optional<Error>;

}  // namespace emberdeep
