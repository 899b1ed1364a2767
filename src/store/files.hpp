#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace emberdeep {

// The bytes of a file. One over `limit` is refused, by name, without being read whole.
Result<std::string> read_file(const std::filesystem::path& path, std::size_t limit);

// Replaces a file, making any folders on the way. Whatever fails, even the power, the file is
// afterwards either all old or all new. A symbolic link is followed, and stays a link.
Failure write_file(const std::filesystem::path& path, std::string_view bytes);

// "saves/a.json" and ".lock" give "saves/a.json.lock".
std::filesystem::path beside(std::filesystem::path path, std::string_view suffix);

// True also of a broken link, and of anything that cannot be ruled out.
bool is_present(const std::filesystem::path& path);

// For leftovers, whose staying does no harm.
void discard(const std::filesystem::path& path);

// "path: cause".
Error about_file(const std::filesystem::path& path, std::string_view cause);

// "it is over the limit of 16 MiB".
std::string over_limit(std::size_t limit);

}  // namespace emberdeep
