#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "host/file_errors.hpp"

namespace emberdeep {

// The bytes of a file. One over `limit` is refused, by name, without being read whole.
Result<std::string> read_file(const std::filesystem::path& path, std::size_t limit);

// Replaces a file, making any folders on the way. Whatever fails, even the power, the file is
// afterwards either all old or all new. A symbolic link is followed, and stays a link.
Failure write_file(const std::filesystem::path& path, std::string_view bytes);

// For leftovers, whose staying does no harm.
void discard(const std::filesystem::path& path);

}  // namespace emberdeep
