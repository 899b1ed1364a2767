#include "store/files.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <fstream>

#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "store/os_file.hpp"

namespace emberdeep {
namespace {

Failure write_and_sync(const std::filesystem::path& path, std::string_view bytes) {
  Result<OsFile> file = OsFile::create(path);
  if (!file) return file.error();
  if (Failure failure = file->write(bytes)) return failure;
  if (Failure failure = file->sync()) return failure;
  return file->close();
}

}  // namespace

Result<std::string> read_file(const std::filesystem::path& path, std::size_t limit) {
  const auto unreadable = [&] {
    return about_file(path, "cannot be read: " + std::generic_category().message(errno));
  };

  std::ifstream file(path, std::ios::binary);
  if (!file) return unreadable();

  std::error_code no_size;
  if (const auto size = std::filesystem::file_size(path, no_size); !no_size && size > limit)
    return about_file(path, over_limit(limit));

  // In pieces, since a pipe or a device does not know its size.
  std::string bytes;
  std::array<char, 64 * limits::kKiB> piece{};
  while (file) {
    file.read(piece.data(), piece.size());
    if (file.bad()) return unreadable();
    bytes.append(piece.data(), file.gcount());
    if (bytes.size() > limit) return about_file(path, over_limit(limit));
  }
  return bytes;
}

Failure write_file(const std::filesystem::path& path, std::string_view bytes) {
  std::error_code error;
  std::filesystem::path target = std::filesystem::canonical(path, error);
  if (error) target = path;
  if (std::filesystem::exists(target, error) && !std::filesystem::is_regular_file(target, error)) {
    return about_file(path, "cannot be written: it is not an ordinary file");
  }
  const std::filesystem::path draft = std::filesystem::path(target) += ".new";
  Failure failure = write_and_sync(draft, bytes);
  if (!failure) failure = rename_durably(draft, target);
  if (failure) discard(draft);
  return failure;
}

void discard(const std::filesystem::path& path) {
  std::error_code ignored;
  std::filesystem::remove(path, ignored);
}

}  // namespace emberdeep
