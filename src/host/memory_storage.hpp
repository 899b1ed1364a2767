#pragma once

#include <map>
#include <set>

#include "host/storage.hpp"

namespace emberdeep {

// Files that last as long as this object, which must outlive its locks and appenders.
// A folder exists while there is a file in it. Background work is done at once.
class MemoryStorage : public Storage {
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

 private:
  class OpenFile;
  struct File {
    std::string bytes;
    std::int64_t modified = 0;
  };

  std::map<Path, File> files_;
  std::set<Path> locks_;
  std::int64_t writes_ = 0;  // It stands in for a clock.
};

}  // namespace emberdeep
