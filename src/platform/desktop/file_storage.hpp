#pragma once

#include "host/storage.hpp"

// Storage on a real disk. file_storage.cpp in posix/ and in windows/ each keep its promises with
// that system's calls, and open by saying how.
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
