#include "host/file_errors.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/unicode.hpp"

namespace emberdeep {
namespace {

std::string size_in_words(std::size_t bytes) {
  if (bytes % limits::kMiB == 0) return fmt::format("{} MiB", bytes / limits::kMiB);
  if (bytes % limits::kKiB == 0) return fmt::format("{} KiB", bytes / limits::kKiB);
  return fmt::format("{} bytes", bytes);
}

}  // namespace

Error about_file(const Path& path, std::string_view cause) {
  return Error{fmt::format("{}: {}", printable(path.generic_string()), cause)};
}

Error about_file(const Path& path, Error cause) {
  cause.message = about_file(path, cause.message).message;
  return cause;
}

Error cannot_read(const Path& path, std::string_view cause) {
  return about_file(path, fmt::format("cannot be read: {}", cause));
}

Error cannot_write(const Path& path, std::string_view cause) {
  return about_file(path, fmt::format("cannot be written: {}", cause));
}

Error not_a_file(const Path& path) {
  return cannot_write(path, "it is not an ordinary file");
}

std::string over_limit(std::size_t limit) {
  return "it is over the limit of " + size_in_words(limit);
}

Error has_lost_bytes(const Path& path) {
  return about_file(path, "cannot be added to: it has lost what was written before");
}

}  // namespace emberdeep
