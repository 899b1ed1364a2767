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

// A document with this many values still fits in 200 MiB of memory.
inline constexpr std::size_t kMostValues = 1'000'000;

// Both stop as soon as a limit is passed. Every error has a ParseError as its code.
Result<Node> parse_json(std::string_view text, std::size_t most_values = kMostValues);
Result<Node> parse_cbor(std::string_view bytes, std::size_t most_values = kMostValues);

// Whether the bytes begin as a table does in CBOR, which no text does.
bool is_cbor_table(std::string_view bytes);

// As the parsers count them: the node itself, and all that is inside it.
std::size_t count_values(const Node& node);

// Writes the whole document on one line.
std::string to_json(const Node& node);

// Laid out for a person to read: whatever fits on a line stays on one.
std::string to_readable_json(const Node& node);

std::string to_cbor(const Node& node);

}  // namespace emberdeep
