#include "store/files.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <fstream>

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

Result<std::string> read_file(const std::filesystem::path& path, std::size_t limit) {
  const auto refusal = [&](std::string_view cause) {
    return Error{fmt::format("{}: {}", printable(path.string()), cause)};
  };
  const auto unreadable = [&] {
    return refusal("cannot be read: " + std::generic_category().message(errno));
  };

  std::ifstream file(path, std::ios::binary);
  if (!file) return unreadable();

  // In pieces, since a pipe or a device does not know its size.
  std::string bytes;
  std::array<char, 64 * limits::kKiB> piece{};
  while (file) {
    file.read(piece.data(), piece.size());
    if (file.bad()) return unreadable();
    bytes.append(piece.data(), file.gcount());
    if (bytes.size() > limit) return refusal("it is over the limit of " + size_in_words(limit));
  }
  return bytes;
}

}  // namespace emberdeep
