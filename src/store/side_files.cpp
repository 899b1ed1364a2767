#include "store/side_files.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "host/file_errors.hpp"

namespace emberdeep {

Path with_suffix(Path path, std::string_view suffix) {
  path += suffix;
  return path;
}

Path link_target(const Storage& storage, const Path& path) {
  return storage.info(path).is_link ? storage.resolve(path) : path;
}

Failure FileLock::take(Storage& storage, const Path& path) {
  if (held_) return std::nullopt;
  auto lock = storage.try_lock(with_suffix(link_target(storage, path), ".lock"));
  if (!lock) return lock.error();
  if (!*lock) {
    return about_file(
        path,
        coded_error(LockError::Held, "it is locked: another copy of the game is playing this run"));
  }
  held_ = std::move(*lock);
  return std::nullopt;
}

Path free_name(const Storage& storage, const Path& path, std::string_view suffix) {
  // In a folder that cannot be examined every name seems taken, but none can be written either.
  const auto is_taken = [&](const Path& name) {
    const FileInfo found = storage.info(name);
    return found.is_link || (found.kind != FileKind::Missing && found.kind != FileKind::Unreadable);
  };
  Path name = with_suffix(path, suffix);
  for (int number = 2; is_taken(name); ++number)
    name = with_suffix(path, fmt::format("{}{}", suffix, number));
  return name;
}

Failure keep_as(Storage& storage, const Path& file, const Path& copy) {
  if (!storage.has(file)) return std::nullopt;
  const Result<std::string> bytes = storage.read(file, limits::kRecordingBytes);
  return bytes ? storage.replace(copy, *bytes) : storage.rename(file, copy);
}

}  // namespace emberdeep
