#pragma once

#include <filesystem>
#include <string>

#include "base/result.hpp"

namespace emberdeep {

// The bytes of a file. One over `limit` is refused, by name, without being read whole.
Result<std::string> read_file(const std::filesystem::path& path, std::size_t limit);

}  // namespace emberdeep
