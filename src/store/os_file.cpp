#include "store/os_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>

#include "store/files.hpp"

namespace emberdeep {
namespace {

Error unwritable(const std::filesystem::path& path) {
  return about_file(path, "cannot be written: " + std::generic_category().message(errno));
}

bool names_same_file(const std::filesystem::path& path, int descriptor) {
  struct stat named{};
  struct stat held{};
  return ::stat(path.c_str(), &named) == 0 && ::fstat(descriptor, &held) == 0 &&
         named.st_dev == held.st_dev && named.st_ino == held.st_ino;
}

}  // namespace

Result<OsFile> OsFile::open(const std::filesystem::path& path, int flags) {
  // If this fails, opening the file says why.
  std::error_code ignored;
  std::filesystem::create_directories(path.parent_path(), ignored);
  const int descriptor = ::open(path.c_str(), flags | O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
  if (descriptor < 0) return unwritable(path);
  return OsFile(path, descriptor);
}

Result<OsFile> OsFile::create(const std::filesystem::path& path) {
  return open(path, O_TRUNC);
}

OsFile::OsFile(OsFile&& other) noexcept
    : path_(std::move(other.path_)), descriptor_(std::exchange(other.descriptor_, -1)) {}

OsFile& OsFile::operator=(OsFile&& other) noexcept {
  std::swap(path_, other.path_);
  std::swap(descriptor_, other.descriptor_);
  return *this;
}

OsFile::~OsFile() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

Failure OsFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return unwritable(path_);
    if (written > 0) bytes.remove_prefix(written);
  }
  return std::nullopt;
}

Failure OsFile::sync() {
  if (::fsync(descriptor_) != 0) return unwritable(path_);
  return std::nullopt;
}

Failure OsFile::close() {
  if (::close(std::exchange(descriptor_, -1)) != 0) return unwritable(path_);
  return std::nullopt;
}

Result<std::optional<FileLock>> FileLock::take(const std::filesystem::path& path) {
  while (true) {
    Result<OsFile> file = OsFile::open(path, 0);
    if (!file) return file.error();
    if (::flock(file->descriptor_, LOCK_EX | LOCK_NB) != 0) {
      if (errno != EWOULDBLOCK) return unwritable(path);
      return std::optional<FileLock>();
    }
    // The last holder may have removed the file between the opening and the locking.
    if (names_same_file(path, file->descriptor_)) return std::optional(FileLock(std::move(*file)));
  }
}

FileLock::~FileLock() {
  if (file_.descriptor_ >= 0) discard(file_.path_);
}

Failure rename_durably(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (std::rename(from.c_str(), to.c_str()) != 0) return unwritable(to);
  const std::filesystem::path parent = to.has_parent_path() ? to.parent_path() : ".";
  const int folder = ::open(parent.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (folder < 0) return unwritable(parent);
  // Some file systems cannot sync a folder, and say so with EINVAL.
  Failure failure;
  if (::fsync(folder) != 0 && errno != EINVAL) failure = unwritable(parent);
  ::close(folder);
  return failure;
}

}  // namespace emberdeep
