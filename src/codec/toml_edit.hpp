#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "codec/node.hpp"

namespace emberdeep {

// A value as it follows "key = ".
std::string toml_value(const Node& value);

// `text` with one key set, in `table` or, if that is empty, at the top. Every other line stays as
// it was written, comments and all. Absent if the text is not TOML, or has no place for the key.
std::optional<std::string> with_toml_value(std::string_view text, std::string_view table,
                                           std::string_view key, const Node& value);

}  // namespace emberdeep
