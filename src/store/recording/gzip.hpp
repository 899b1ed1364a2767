#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"

namespace emberdeep {

// Packs the text as one gzip stream, which the format calls a member. Members laid end to end
// unpack as one text.
std::string gzip(std::string_view text);

bool is_gzip(std::string_view bytes);

// The text of some members, up to the first that is torn. Zeros after the last are padding.
struct Unpacked {
  std::string text;  // Of the whole members.
  Failure tear;
  // Where the last whole member begins, in the bytes and in the text.
  std::size_t last_member = 0;
  std::size_t last_text = 0;
};

// Both fail as soon as the text passes `limit`. Only `gunzip` also fails on a torn member.
Result<Unpacked> unpack_members(std::string_view bytes, std::size_t limit);
Result<std::string> gunzip(std::string_view bytes, std::size_t limit);

}  // namespace emberdeep
