#include "host/memory_storage.hpp"

#include <algorithm>

#include "host/file_errors.hpp"

namespace emberdeep {
namespace {

// "a/./b/" and "a/b" are one name.
Path key_of(const Path& path) {
  const Path normal = path.lexically_normal();
  return normal.has_filename() ? normal : Path(normal.parent_path());
}

// For "a" and "a/b/c" this is "b". It is empty if the file is not under the folder.
Path first_step(const Path& folder, const Path& file) {
  const auto [in_folder, in_file] = std::ranges::mismatch(folder, file);
  return in_folder == folder.end() && in_file != file.end() ? Path(*in_file) : Path();
}

class MemoryLock : public Lock {
 public:
  MemoryLock(std::set<Path>& held, Path name) : held_(&held), name_(std::move(name)) {}
  ~MemoryLock() override { held_->erase(name_); }

 private:
  std::set<Path>* held_;
  Path name_;
};

class FinishedJob : public Job {
 public:
  explicit FinishedJob(Failure outcome) : outcome_(std::move(outcome)) {}

  bool is_done() const override { return true; }
  Failure outcome() override { return outcome_; }

 private:
  Failure outcome_;
};

}  // namespace

class MemoryStorage::OpenFile : public Appender {
 public:
  OpenFile(MemoryStorage& storage, Path key) : storage_(&storage), key_(std::move(key)) {}

  // As on a disk, adding to a file that has been removed does not bring it back.
  Failure append(std::string_view bytes) override {
    if (const auto found = storage_->files_.find(key_); found != storage_->files_.end()) {
      found->second.bytes += bytes;
      found->second.modified = ++storage_->writes_;
    }
    return std::nullopt;
  }

 private:
  MemoryStorage* storage_;
  Path key_;
};

Result<std::string> MemoryStorage::read(const Path& file, std::size_t limit) const {
  const auto found = files_.find(key_of(file));
  if (found == files_.end()) return cannot_read(file, "there is no such file");
  if (found->second.bytes.size() > limit) return about_file(file, over_limit(limit));
  return found->second.bytes;
}

Result<std::string> MemoryStorage::read_start(const Path& file, std::size_t count) const {
  return read(file, std::string::npos).map([&](const std::string& all) {
    return all.substr(0, count);
  });
}

FileInfo MemoryStorage::info(const Path& path) const {
  const Path key = key_of(path);
  // Paths sort by their parts, so a folder's files come straight after where its name would be.
  const auto next = files_.lower_bound(key);
  if (next == files_.end()) return {path};
  const auto& [name, file] = *next;
  if (name == key) return {path, FileKind::File, false, file.bytes.size(), file.modified};
  return {path, first_step(key, name).empty() ? FileKind::Missing : FileKind::Folder};
}

Result<std::vector<FileInfo>> MemoryStorage::list(const Path& folder) const {
  const Path key = key_of(folder);
  std::set<Path> names;
  for (const auto& [name, file] : files_) names.insert(first_step(key, name));
  names.erase(Path());
  if (names.empty()) return Error{"there is no such folder"};
  std::vector<FileInfo> entries;
  entries.reserve(names.size());
  for (const Path& name : names) entries.push_back(info(folder / name));
  return entries;
}

Path MemoryStorage::resolve(const Path& path) const {
  return has(path) ? key_of(path) : path;
}

Failure MemoryStorage::replace(const Path& file, std::string_view bytes) {
  if (info(file).kind == FileKind::Folder) return not_a_file(file);
  files_[key_of(file)] = {std::string(bytes), ++writes_};
  return std::nullopt;
}

Failure MemoryStorage::replace_end(const Path& file, std::uint64_t kept, std::string_view bytes) {
  const auto found = files_.find(key_of(file));
  if (found == files_.end() || found->second.bytes.size() < kept) return has_lost_bytes(file);
  found->second.bytes.replace(static_cast<std::size_t>(kept), std::string::npos, bytes);
  found->second.modified = ++writes_;
  return std::nullopt;
}

Failure MemoryStorage::rename(const Path& from, const Path& to) {
  auto file = files_.extract(key_of(from));
  if (!file) return about_file(from, "cannot be renamed: there is no such file");
  files_[key_of(to)] = std::move(file.mapped());
  return std::nullopt;
}

Result<std::unique_ptr<Appender>> MemoryStorage::start_appending(const Path& file) {
  if (Failure failure = replace(file, "")) return *failure;
  return std::make_unique<OpenFile>(*this, key_of(file));
}

void MemoryStorage::remove(const Path& file) {
  files_.erase(key_of(file));
}

Result<std::unique_ptr<Lock>> MemoryStorage::try_lock(const Path& name) {
  if (!locks_.insert(key_of(name)).second) return nullptr;
  return std::make_unique<MemoryLock>(locks_, key_of(name));
}

std::unique_ptr<Job> MemoryStorage::in_background(std::function<Failure()> work) {
  return std::make_unique<FinishedJob>(work());
}

}  // namespace emberdeep
