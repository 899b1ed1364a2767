#pragma once

#include <string>
#include <string_view>

#include "host/storage.hpp"

namespace emberdeep {

// Words an error as "path: cause".
Error about_file(const Path& path, std::string_view cause);
// The same, and it keeps the cause's code.
Error about_file(const Path& path, Error cause);

Error cannot_read(const Path& path, std::string_view cause);
Error cannot_write(const Path& path, std::string_view cause);
// For a folder or a device that was to be written as a file.
Error not_a_file(const Path& path);

// Gives words such as "it is over the limit of 16 MiB".
std::string over_limit(std::size_t limit);

// For a file that is shorter than the part of it which was to be kept.
Error has_lost_bytes(const Path& path);

}  // namespace emberdeep
