// Storage on a POSIX file system.
//
// Writing over a file in place is unsafe: a crash halfway leaves neither version. But a rename
// within a folder is atomic, so `replace` goes round by a draft:
//
//   write run.new -> fsync run.new -> rename run.new to run -> fsync the folder
//
// The first sync keeps a power cut from leaving the name on bytes that never reached the disk.
// The second makes the rename itself last.
#include "platform/desktop/file_storage.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <fstream>

#include "base/limits.hpp"
#include "host/file_errors.hpp"

namespace emberdeep::platform {
namespace {

namespace fs = std::filesystem;

Error unreadable(const Path& path) {
  return cannot_read(path, std::generic_category().message(errno));
}

Error unwritable(const Path& path) {
  return cannot_write(path, std::generic_category().message(errno));
}

// The XDG specification asks that new folders be the user's alone.
Failure make_folders(const Path& folder) {
  std::error_code unknown;
  if (!folder.has_relative_path() || fs::exists(folder, unknown)) return std::nullopt;
  if (Failure failure = make_folders(folder.parent_path())) return failure;
  return ::mkdir(folder.c_str(), S_IRWXU) == 0 || errno == EEXIST ? Failure() : unwritable(folder);
}

// It has no buffer, so what `append` accepts outlives the process.
class WritableFile : public Appender {
 public:
  static Result<std::unique_ptr<WritableFile>> open(const Path& path, int flags) {
    if (Failure failure = make_folders(path.parent_path())) return *failure;
    const int descriptor = ::open(path.c_str(), flags | O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0) return unwritable(path);
    return std::make_unique<WritableFile>(path, descriptor);
  }

  WritableFile(Path path, int descriptor) : path_(std::move(path)), descriptor_(descriptor) {}
  ~WritableFile() override {
    if (descriptor_ >= 0) ::close(descriptor_);
  }

  const Path& path() const { return path_; }
  int descriptor() const { return descriptor_; }

  Failure append(std::string_view bytes) override {
    while (!bytes.empty()) {
      const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
      if (written < 0 && errno != EINTR) return unwritable(path_);
      if (written > 0) bytes.remove_prefix(written);
    }
    return std::nullopt;
  }

  // Some file systems report a full disk only at the closing.
  Failure sync_and_close() {
    if (::fsync(descriptor_) != 0 || ::close(std::exchange(descriptor_, -1)) != 0)
      return unwritable(path_);
    return std::nullopt;
  }

  // Some file systems have no modes, so a failure is not reported.
  void take_mode_of(const Path& other) const {
    struct stat own{};
    struct stat wanted{};
    if (::stat(other.c_str(), &wanted) == 0 && ::fstat(descriptor_, &own) == 0 &&
        S_ISREG(own.st_mode))
      ::fchmod(descriptor_, wanted.st_mode & static_cast<mode_t>(fs::perms::all));
  }

  bool is_still_at_its_path() const {
    struct stat named{};
    struct stat held{};
    return ::stat(path_.c_str(), &named) == 0 && ::fstat(descriptor_, &held) == 0 &&
           named.st_dev == held.st_dev && named.st_ino == held.st_ino;
  }

 private:
  Path path_;
  int descriptor_;
};

// The kernel frees a flock when its file is closed, so a crash leaves no stale lock.
class FileLock : public Lock {
 public:
  explicit FileLock(std::unique_ptr<WritableFile> file) : file_(std::move(file)) {}
  ~FileLock() override { ::unlink(file_->path().c_str()); }

 private:
  std::unique_ptr<WritableFile> file_;
};

Failure write_draft(const Path& draft, const Path& target, std::string_view bytes) {
  const auto file = WritableFile::open(draft, O_TRUNC);
  if (!file) return file.error();
  (*file)->take_mode_of(target);
  if (Failure failure = (*file)->append(bytes)) return failure;
  return (*file)->sync_and_close();
}

Failure rename_and_sync(const Path& from, const Path& to) {
  if (std::rename(from.c_str(), to.c_str()) != 0) return unwritable(to);
  const Path parent = to.has_parent_path() ? to.parent_path() : ".";
  const int folder = ::open(parent.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (folder < 0) return unwritable(parent);
  // Some file systems cannot sync a folder, and say so with EINVAL.
  Failure failure;
  if (::fsync(folder) != 0 && errno != EINVAL) failure = unwritable(parent);
  ::close(folder);
  return failure;
}

}  // namespace

Result<std::string> FileStorage::read(const Path& file, std::size_t limit) const {
  std::ifstream stream(file, std::ios::binary);
  if (!stream) return unreadable(file);

  std::error_code no_size;
  if (const auto size = fs::file_size(file, no_size); !no_size && size > limit)
    return about_file(file, over_limit(limit));

  // It is read in pieces, since a pipe or a device does not know its size.
  std::string bytes;
  std::array<char, 64 * limits::kKiB> piece{};
  while (stream) {
    stream.read(piece.data(), piece.size());
    if (stream.bad()) return unreadable(file);
    bytes.append(piece.data(), stream.gcount());
    if (bytes.size() > limit) return about_file(file, over_limit(limit));
  }
  return bytes;
}

Result<std::string> FileStorage::read_start(const Path& file, std::size_t count) const {
  std::ifstream stream(file, std::ios::binary);
  std::string bytes(count, '\0');
  if (!stream || stream.read(bytes.data(), std::ssize(bytes)).bad()) return unreadable(file);
  bytes.resize(stream.gcount());
  return bytes;
}

FileInfo FileStorage::info(const Path& path) const {
  std::error_code error;
  const fs::file_status own = fs::symlink_status(path, error);
  if (own.type() == fs::file_type::not_found) return {path};

  FileInfo found{path, FileKind::Unreadable, fs::is_symlink(own)};
  const fs::file_status target = found.is_link ? fs::status(path, error) : own;
  if (fs::is_regular_file(target)) {
    found.kind = FileKind::File;
    found.size = fs::file_size(path, error);
    found.modified = fs::last_write_time(path, error).time_since_epoch().count();
  } else if (fs::exists(target)) {
    found.kind = fs::is_directory(target) ? FileKind::Folder : FileKind::Device;
  }
  return found;
}

Result<std::vector<FileInfo>> FileStorage::list(const Path& folder) const {
  std::vector<FileInfo> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    entries.push_back(info(entry->path()));
  }
  if (error) return Error{error.message()};
  return entries;
}

Path FileStorage::resolve(const Path& path) const {
  std::error_code error;
  const Path target = fs::canonical(path, error);
  return error ? path : target;
}

Failure FileStorage::replace(const Path& file, std::string_view bytes) {
  const Path target = resolve(file);
  if (const FileKind kind = info(target).kind; kind == FileKind::Folder || kind == FileKind::Device)
    return not_a_file(file);
  const Path draft = Path(target) += ".new";
  Failure failure = write_draft(draft, target, bytes);
  if (!failure) failure = rename_and_sync(draft, target);
  if (failure) remove(draft);
  return failure;
}

// The old end is written over before it is cut off, so the file is torn only if the process is
// killed between those two calls.
Failure FileStorage::replace_end(const Path& file, std::uint64_t kept, std::string_view bytes) {
  if (const FileInfo found = info(file); found.kind != FileKind::File || found.size < kept)
    return has_lost_bytes(file);
  const auto opened = WritableFile::open(file, 0);
  if (!opened) return opened.error();
  const int descriptor = (*opened)->descriptor();
  if (::lseek(descriptor, static_cast<off_t>(kept), SEEK_SET) < 0) return unwritable(file);
  if (Failure failure = (*opened)->append(bytes)) return failure;
  if (::ftruncate(descriptor, static_cast<off_t>(kept + bytes.size())) != 0)
    return unwritable(file);
  return (*opened)->sync_and_close();
}

Failure FileStorage::rename(const Path& from, const Path& to) {
  return rename_and_sync(from, to);
}

Result<std::unique_ptr<Appender>> FileStorage::start_appending(const Path& file) {
  return WritableFile::open(file, O_TRUNC);
}

void FileStorage::remove(const Path& file) {
  std::error_code ignored;
  fs::remove(file, ignored);
}

Result<std::unique_ptr<Lock>> FileStorage::try_lock(const Path& name) {
  while (true) {
    auto file = WritableFile::open(name, 0);
    if (!file) return file.error();
    if (::flock((*file)->descriptor(), LOCK_EX | LOCK_NB) != 0) {
      if (errno != EWOULDBLOCK) return unwritable(name);
      return nullptr;
    }
    // The last holder may have removed the file between the opening and the locking.
    if ((*file)->is_still_at_its_path()) return std::make_unique<FileLock>(std::move(*file));
  }
}

}  // namespace emberdeep::platform
