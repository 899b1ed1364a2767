// Storage on Windows.
//
// `replace` goes round by a draft, as on POSIX, and MoveFileEx makes the atomic step:
//
//   write run.new -> FlushFileBuffers -> move run.new over run, written through to the disk
//
// What differs is that an open file can keep others out. That gives locks for nothing: a lock is a
// file that nobody else may open for writing. But it also lets a virus scanner block a move for a
// moment, so a move is tried several times.
#include "platform/desktop/file_storage.hpp"

#include <array>
#include <system_error>

#include "base/limits.hpp"
#include "host/file_errors.hpp"
#include "platform/windows/win32.hpp"

namespace emberdeep::platform {
namespace {

constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
constexpr std::wstring_view kLongPrefix = LR"(\\?\)";
constexpr std::wstring_view kLongSharePrefix = LR"(\\?\UNC\)";

// Describes the last error in the words that POSIX uses, where POSIX has the same cause.
std::string last_error() {
  const std::error_code code(static_cast<int>(GetLastError()), std::system_category());
  return code.default_error_condition().message();
}

// A path is cut off at 260 characters, unless it is whole and has a prefix that says so.
std::wstring long_name(const Path& path) {
  std::wstring whole(kLongestPath, L'\0');
  whole.resize(GetFullPathNameW(path.c_str(), kLongestPath, whole.data(), nullptr));
  if (whole.empty() || whole.starts_with(kLongPrefix) || whole.starts_with(LR"(\\.\)"))
    return whole;
  if (whole.starts_with(LR"(\\)")) return whole.replace(0, 2, kLongSharePrefix);
  return whole.insert(0, kLongPrefix);
}

OwnedHandle open_file(const Path& path, DWORD access, DWORD creation,
                      DWORD flags = FILE_ATTRIBUTE_NORMAL, DWORD sharing = kShareAll) {
  const std::wstring name = long_name(path);
  return owned(CreateFileW(name.c_str(), access, sharing, nullptr, creation, flags, nullptr));
}

// This opens folders too, and follows links.
OwnedHandle open_to_examine(const Path& path) {
  return open_file(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

std::uint64_t joined_halves(DWORD high, DWORD low) {
  return (std::uint64_t{high} << 32U) | low;
}

// What is made under the user's own folders inherits their protection.
Failure make_folders(const Path& folder) {
  const std::wstring name = long_name(folder);
  if (!folder.has_relative_path() || GetFileAttributesW(name.c_str()) != INVALID_FILE_ATTRIBUTES)
    return std::nullopt;
  if (Failure failure = make_folders(folder.parent_path())) return failure;
  if (CreateDirectoryW(name.c_str(), nullptr) != 0 || GetLastError() == ERROR_ALREADY_EXISTS)
    return std::nullopt;
  return cannot_write(folder, last_error());
}

// It has no buffer, so what `append` accepts outlives the process.
class WritableFile : public Appender {
 public:
  static Result<std::unique_ptr<WritableFile>> open(const Path& path, DWORD creation) {
    if (Failure failure = make_folders(path.parent_path())) return *failure;
    OwnedHandle file = open_file(path, GENERIC_WRITE, creation);
    if (!file) return cannot_write(path, last_error());
    return std::make_unique<WritableFile>(path, std::move(file));
  }

  WritableFile(Path path, OwnedHandle file) : path_(std::move(path)), file_(std::move(file)) {}

  Failure append(std::string_view bytes) override {
    while (!bytes.empty()) {
      const auto count = static_cast<DWORD>(std::min(bytes.size(), limits::kSaveBytes));
      DWORD written = 0;
      if (WriteFile(file_.get(), bytes.data(), count, &written, nullptr) == 0) return failure();
      bytes.remove_prefix(written);
    }
    return std::nullopt;
  }

  // Writes from that offset, cuts off what is left, and waits for the disk.
  Failure end_with(std::uint64_t offset, std::string_view bytes) {
    const LARGE_INTEGER distance{.QuadPart = static_cast<LONGLONG>(offset)};
    if (SetFilePointerEx(file_.get(), distance, nullptr, FILE_BEGIN) == 0) return failure();
    if (Failure unwritten = append(bytes)) return unwritten;
    if (SetEndOfFile(file_.get()) == 0 || FlushFileBuffers(file_.get()) == 0) return failure();
    return std::nullopt;
  }

 private:
  Error failure() const { return cannot_write(path_, last_error()); }

  Path path_;
  OwnedHandle file_;
};

// Windows closes the file, and so removes it, however the process ends.
class FileLock : public Lock {
 public:
  explicit FileLock(OwnedHandle file) : file_(std::move(file)) {}

 private:
  OwnedHandle file_;
};

Failure write_end(const Path& path, DWORD creation, std::uint64_t offset, std::string_view bytes) {
  const auto file = WritableFile::open(path, creation);
  return file ? (*file)->end_with(offset, bytes) : file.error();
}

}  // namespace

Result<std::string> FileStorage::read(const Path& file, std::size_t limit) const {
  if (info(file).size > limit) return about_file(file, over_limit(limit));
  // A pipe or a device does not know its size, so one byte more is asked for.
  Result<std::string> bytes = read_start(file, std::max(limit, limit + 1));
  if (bytes && bytes->size() > limit) return about_file(file, over_limit(limit));
  return bytes;
}

Result<std::string> FileStorage::read_start(const Path& file, std::size_t count) const {
  const OwnedHandle opened = open_file(file, GENERIC_READ, OPEN_EXISTING);
  if (!opened) return cannot_read(file, last_error());
  std::string bytes;
  std::array<char, 64 * limits::kKiB> piece{};
  for (DWORD got = 1; got > 0 && bytes.size() < count;) {
    const auto wanted = static_cast<DWORD>(std::min(piece.size(), count - bytes.size()));
    if (ReadFile(opened.get(), piece.data(), wanted, &got, nullptr) == 0 &&
        GetLastError() != ERROR_BROKEN_PIPE)
      return cannot_read(file, last_error());
    bytes.append(piece.data(), got);
  }
  return bytes;
}

FileInfo FileStorage::info(const Path& path) const {
  const std::wstring name = long_name(path);
  if (name.starts_with(LR"(\\.\)")) return {path, FileKind::Device};  // Such as NUL or CON.
  const DWORD own = GetFileAttributesW(name.c_str());
  if (own == INVALID_FILE_ATTRIBUTES) {
    const DWORD cause = GetLastError();
    const bool missing = cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND ||
                         cause == ERROR_INVALID_NAME;
    return {path, missing ? FileKind::Missing : FileKind::Unreadable};
  }
  FileInfo found{path, FileKind::Unreadable, (own & FILE_ATTRIBUTE_REPARSE_POINT) != 0};
  BY_HANDLE_FILE_INFORMATION target{};
  if (GetFileInformationByHandle(open_to_examine(path).get(), &target) == 0) return found;
  if ((target.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
    found.kind = FileKind::Folder;
    return found;
  }
  const FILETIME written = target.ftLastWriteTime;
  found.kind = FileKind::File;
  found.size = joined_halves(target.nFileSizeHigh, target.nFileSizeLow);
  found.modified =
      static_cast<std::int64_t>(joined_halves(written.dwHighDateTime, written.dwLowDateTime));
  return found;
}

Result<std::vector<FileInfo>> FileStorage::list(const Path& folder) const {
  const std::wstring pattern = long_name(folder / "*");
  WIN32_FIND_DATAW entry{};
  HANDLE first = FindFirstFileW(pattern.c_str(), &entry);
  if (first == INVALID_HANDLE_VALUE) return Error{last_error()};
  const std::unique_ptr<void, decltype(&FindClose)> search(first, FindClose);
  std::vector<FileInfo> entries;
  do {
    const std::wstring_view name = entry.cFileName;
    if (name != L"." && name != L"..") entries.push_back(info(folder / narrow(name)));
  } while (FindNextFileW(search.get(), &entry) != 0);
  return entries;
}

Path FileStorage::resolve(const Path& path) const {
  std::wstring name(kLongestPath, L'\0');
  name.resize(GetFinalPathNameByHandleW(open_to_examine(path).get(), name.data(), kLongestPath, 0));
  if (name.starts_with(kLongSharePrefix))
    return R"(\\)" + narrow(name.substr(kLongSharePrefix.size()));
  return name.starts_with(kLongPrefix) ? Path(narrow(name.substr(kLongPrefix.size()))) : path;
}

Failure FileStorage::replace(const Path& file, std::string_view bytes) {
  const FileInfo found = info(file);
  if (found.kind == FileKind::Folder || found.kind == FileKind::Device) return not_a_file(file);
  const Path target = found.is_link ? resolve(file) : file;
  const Path draft = Path(target) += ".new";
  Failure failure = write_end(draft, CREATE_ALWAYS, 0, bytes);
  if (!failure) failure = rename(draft, target);
  if (failure) remove(draft);
  return failure;
}

Failure FileStorage::replace_end(const Path& file, std::uint64_t kept, std::string_view bytes) {
  if (const FileInfo found = info(file); found.kind != FileKind::File || found.size < kept)
    return has_lost_bytes(file);
  return write_end(file, OPEN_EXISTING, kept, bytes);
}

Failure FileStorage::rename(const Path& from, const Path& to) {
  constexpr DWORD kLongestWaitMs = 256;
  const std::wstring source = long_name(from);
  const std::wstring target = long_name(to);
  for (DWORD wait = 1;; wait *= 2) {
    if (MoveFileExW(source.c_str(), target.c_str(),
                    MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0)
      return std::nullopt;
    const DWORD cause = GetLastError();
    const bool in_use = cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION;
    if (!in_use || wait > kLongestWaitMs) return cannot_write(to, last_error());
    Sleep(wait);
  }
}

Result<std::unique_ptr<Appender>> FileStorage::start_appending(const Path& file) {
  return WritableFile::open(file, CREATE_ALWAYS);
}

void FileStorage::remove(const Path& file) {
  DeleteFileW(long_name(file).c_str());
}

Result<std::unique_ptr<Lock>> FileStorage::try_lock(const Path& name) {
  if (Failure failure = make_folders(name.parent_path())) return *failure;
  OwnedHandle file = open_file(name, GENERIC_WRITE, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE,
                               FILE_SHARE_READ | FILE_SHARE_DELETE);
  if (file) return std::make_unique<FileLock>(std::move(file));
  if (GetLastError() == ERROR_SHARING_VIOLATION) return nullptr;
  return cannot_write(name, last_error());
}

}  // namespace emberdeep::platform
