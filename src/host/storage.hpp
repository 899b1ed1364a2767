#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/path.hpp"
#include "base/result.hpp"
#include "host/non_copyable.hpp"

// All that the game asks of the place where its files live.
//
// Systems differ most in how they keep a file safe: POSIX syncs and renames, Windows has other
// calls for both, and a browser has no files at all. So the interface offers promises, such as
// "all old or all new", and not the calls that keep them. Each system keeps them in its own way:
//
//   saves, mods, settings --> Storage --+-- platform/posix/file_storage.cpp
//                                       +-- platform/windows/file_storage.cpp
//                                       +-- platform/web/browser_storage.hpp
//                                       +-- memory_storage.hpp
//
// Above this interface a path is only a name. Nothing there asks the file system about one.
namespace emberdeep {

// A file that is open for adding to.
class Appender : public NonCopyable {
 public:
  // The bytes then outlive the process, but perhaps not a power cut. A failure may leave a part.
  virtual Failure append(std::string_view bytes) = 0;
};

// Held until it is destroyed or its process ends, however that happens.
class Lock : public NonCopyable {};

// Work that goes on beside the game. Destroying it waits for it.
class Job : public NonCopyable {
 public:
  virtual bool is_done() const = 0;
  // Waits for the work to end. Call it only once.
  virtual Failure outcome() = 0;
};

// What a name leads to. `Unreadable` is a broken link, or whatever else cannot be examined.
enum class FileKind : std::uint8_t { Missing, File, Folder, Device, Unreadable };

struct FileInfo {
  Path path;
  FileKind kind = FileKind::Missing;
  bool is_link = false;
  std::uint64_t size = 0;
  std::int64_t modified = 0;  // Larger is later. The unit is the storage's own.
};

// Each call that writes a file also makes the folders on the way to it, which only the player may
// open. Each error names its file.
class Storage : public NonCopyable {
 public:
  // A file over `limit` bytes is refused without being read whole.
  virtual Result<std::string> read(const Path& file, std::size_t limit) const = 0;
  // Its first `count` bytes, or as many as it has.
  virtual Result<std::string> read_start(const Path& file, std::size_t count) const = 0;
  virtual FileInfo info(const Path& path) const = 0;
  // Lists what is directly in a folder, in no order. Its error does not name the folder.
  virtual Result<std::vector<FileInfo>> list(const Path& folder) const = 0;
  // The one full name that all names of a file or folder share; `path` itself if it is missing.
  virtual Path resolve(const Path& path) const = 0;

  // Whatever fails, even the power, the file is afterwards either all old or all new.
  // A link is followed, and stays a link.
  virtual Failure replace(const Path& file, std::string_view bytes) = 0;
  // Puts `bytes` in place of all that follows the first `kept` bytes, which the file must have.
  // Whatever fails, even the power, those stay. What follows them may then be torn.
  virtual Failure replace_end(const Path& file, std::uint64_t kept, std::string_view bytes) = 0;
  // Gives a file another name in its folder. This needs no room, and no right to read it.
  virtual Failure rename(const Path& from, const Path& to) = 0;
  // Makes or empties the file.
  virtual Result<std::unique_ptr<Appender>> start_appending(const Path& file) = 0;
  // This is for files that do no harm by staying, so it reports no failure.
  virtual void remove(const Path& file) = 0;

  // Gives null if the lock of that name is already held.
  virtual Result<std::unique_ptr<Lock>> try_lock(const Path& name) = 0;

  // Runs a slow write beside the game where the system can, and otherwise at once.
  // The work may call `replace` and `replace_end`, for files that nothing else touches until it is
  // done.
  virtual std::unique_ptr<Job> in_background(std::function<Failure()> work) = 0;

  bool has(const Path& path) const { return info(path).kind != FileKind::Missing; }
  // True unless the name is free or holds an empty file.
  bool has_content(const Path& path) const {
    const FileInfo found = info(path);
    return found.kind == FileKind::File ? found.size > 0 : found.kind != FileKind::Missing;
  }
};

}  // namespace emberdeep
