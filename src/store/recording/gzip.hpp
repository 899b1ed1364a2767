#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"

namespace emberdeep {

// One gzip member. Members laid end to end unpack as one text.
std::string gzip(std::string_view text);

bool is_gzip(std::string_view bytes);

// What there is of some members, up to any that is torn. Zeros after the last are padding.
struct Unpacked {
  std::string text;  // Of the whole members.
  Failure tear;
  // Where the last whole member begins, in the bytes and in the text.
  std::size_t last_member = 0;
  std::size_t last_text = 0;
};

// Both stop as soon as the text passes `limit`. To the second, a tear is an error.
Result<Unpacked> unpack_members(std::string_view bytes, std::size_t limit);
Result<std::string> gunzip(std::string_view bytes, std::size_t limit);

}  // namespace emberdeep
