#pragma once

#include "host/storage.hpp"

// Storage on Windows.
//
// `replace` goes round by a draft, as on POSIX, and MoveFileEx makes the atomic step:
//
//   write run.new -> FlushFileBuffers -> move run.new over run, written through to the disk
//
// What differs is that an open file can keep others out. That gives locks for nothing: a lock is a
// file that nobody else may open for writing. But it also lets a virus scanner block a move for a
// moment, so a move is tried several times.
namespace emberdeep::platform {

class FileStorage : public Storage {
 public:
  Result<std::string> read(const Path& file, std::size_t limit) const override;
  Result<std::string> read_start(const Path& file, std::size_t count) const override;
  FileInfo info(const Path& path) const override;
  Result<std::vector<FileInfo>> list(const Path& folder) const override;
  Path resolve(const Path& path) const override;

  Failure replace(const Path& file, std::string_view bytes) override;
  Failure replace_end(const Path& file, std::uint64_t kept, std::string_view bytes) override;
  Failure rename(const Path& from, const Path& to) override;
  Result<std::unique_ptr<Appender>> start_appending(const Path& file) override;
  void remove(const Path& file) override;
  Result<std::unique_ptr<Lock>> try_lock(const Path& name) override;
  std::unique_ptr<Job> in_background(std::function<Failure()> work) override;
};

}  // namespace emberdeep::platform
