#pragma once

#include <filesystem>
#include <string_view>
#include <utility>

#include "base/result.hpp"

// All that the store asks of the operating system, beyond the standard library.
namespace emberdeep {

// A file open for writing. There is no buffer: what `write` accepts outlives the process.
class OsFile {
 public:
  // Makes or empties the file, and makes any folders on the way.
  static Result<OsFile> create(const std::filesystem::path& path);

  OsFile(OsFile&& other) noexcept;
  OsFile& operator=(OsFile&& other) noexcept;
  ~OsFile();

  Failure write(std::string_view bytes);
  // After this it outlives the power, too.
  Failure sync();
  Failure close();

 private:
  friend class FileLock;
  OsFile(std::filesystem::path path, int descriptor)
      : path_(std::move(path)), descriptor_(descriptor) {}
  static Result<OsFile> open(const std::filesystem::path& path, int flags);

  std::filesystem::path path_;
  int descriptor_ = -1;
};

// Held by one process at a time, and freed however that process ends.
class FileLock {
 public:
  // Nothing if another holds it.
  static Result<std::optional<FileLock>> take(const std::filesystem::path& path);

  FileLock(FileLock&&) noexcept = default;
  FileLock& operator=(FileLock&&) noexcept = default;
  ~FileLock();

 private:
  explicit FileLock(OsFile file) : file_(std::move(file)) {}

  OsFile file_;
};

// Renames within a folder, and syncs the folder.
Failure rename_durably(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace emberdeep
