#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"

// A parser that calls itself for each level of nesting can be made to overflow the stack by a
// small file, and no exception reports that. These scans find such input before a library sees it.
namespace emberdeep {

struct UnsafeLine {
  int line = 0;
  std::string cause;
};

// toml++ 3.3 recurses once for each part of a dotted key, and has undefined behaviour on some
// letters outside quotes. Bytes that are not UTF-8 are caught here too, for a plainer message.
std::optional<UnsafeLine> guard_toml(std::string_view text);

// nlohmann/json recurses, with no event to count, into each text of unstated length.
Failure guard_cbor(std::string_view bytes);

// The cause to give for any nesting past the limit.
std::string too_deep();

}  // namespace emberdeep
