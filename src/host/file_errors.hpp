#pragma once

#include <string>
#include <string_view>

#include "host/storage.hpp"

namespace emberdeep {

// "path: cause".
Error about_file(const Path& path, std::string_view cause);
// The same, and it keeps the cause's code.
Error about_file(const Path& path, Error cause);

// "it is over the limit of 16 MiB".
std::string over_limit(std::size_t limit);

// For a file that is shorter than the part of it which was to be kept.
Error has_lost_bytes(const Path& path);

}  // namespace emberdeep
