#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"

namespace emberdeep {

// One gzip member. Members laid end to end unpack as one text.
std::string gzip(std::string_view text);

bool is_gzip(std::string_view bytes);

// Stops as soon as the text passes `limit`.
Result<std::string> gunzip(std::string_view bytes, std::size_t limit);

}  // namespace emberdeep
