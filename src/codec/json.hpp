#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "codec/node.hpp"

namespace emberdeep {

// Why a document was refused, for `Error::is`.
enum class ParseError : std::uint8_t { Malformed, Truncated, TooDeep, TooLarge };
constexpr auto names(ParseError /*tag*/) {
  return words("malformed", "truncated", "too_deep", "too_large");
}

// Both stop as soon as a limit is passed. Every error has a ParseError as its code.
Result<Node> parse_json(std::string_view text);
Result<Node> parse_cbor(std::string_view bytes);

// On one line.
std::string to_json(const Node& node);

// Laid out for a person to read: whatever fits on a line stays on one.
std::string to_readable_json(const Node& node);

std::string to_cbor(const Node& node);

}  // namespace emberdeep
