#include "platform/web/browser_storage.hpp"

namespace emberdeep::platform {

using emscripten::val;

class BrowserStorage::Journal : public Appender {
 public:
  Journal(BrowserStorage& storage, Path file) : storage_(&storage), file_(std::move(file)) {}

  Failure append(std::string_view bytes) override {
    // As on a disk, adding to a file that has been removed does not bring it back.
    if (!storage_->has(file_)) return std::nullopt;
    const Failure failure = storage_->replace_end(file_, storage_->info(file_).size, bytes);
    return failure ? failure : storage_->trouble();
  }

 private:
  BrowserStorage* storage_;
  Path file_;
};

BrowserStorage::BrowserStorage(val store) : store_(std::move(store)) {
  for (const val& change : store_.call<val>("takeHistory")) {
    const Path file = change["name"].as<std::string>();
    const auto offset = change["offset"].as<std::uint32_t>();
    if (change["bytes"].isNull()) {
      MemoryStorage::remove(file);
    } else if (const auto bytes = change["bytes"].as<std::string>(); offset == 0) {
      MemoryStorage::replace(file, bytes);
    } else {
      MemoryStorage::replace_end(file, offset, bytes);
    }
  }
}

Failure BrowserStorage::replace(const Path& file, std::string_view bytes) {
  Failure failure = MemoryStorage::replace(file, bytes);
  if (!failure) keep(file, 0, bytes);
  return failure;
}

Failure BrowserStorage::replace_end(const Path& file, std::uint64_t kept, std::string_view bytes) {
  Failure failure = MemoryStorage::replace_end(file, kept, bytes);
  if (!failure) keep(file, kept, bytes);
  return failure;
}

// The page keeps all the changes of one moment or none of them, so these two are as one.
Failure BrowserStorage::rename(const Path& from, const Path& to) {
  const Result<std::string> bytes = read(from, std::string::npos);
  Failure failure = bytes ? replace(to, *bytes) : bytes.error();
  if (!failure) remove(from);
  return failure;
}

Result<std::unique_ptr<Appender>> BrowserStorage::start_appending(const Path& file) {
  if (Failure failure = replace(file, "")) return *failure;
  if (Failure failure = trouble()) return *failure;
  return std::make_unique<Journal>(*this, file);
}

void BrowserStorage::remove(const Path& file) {
  if (!has(file)) return;
  store_.call<void>("remove", resolve(file).string());
  MemoryStorage::remove(file);
}

void BrowserStorage::keep(const Path& file, std::uint64_t offset, std::string_view bytes) const {
  store_.call<void>("write", resolve(file).string(), static_cast<std::uint32_t>(offset),
                    to_js_bytes(bytes));
}

Failure BrowserStorage::trouble() const {
  const auto cause = store_["trouble"].as<std::string>();
  return cause.empty() ? Failure() : Error{cause};
}

val to_js_bytes(std::string_view bytes) {
  const auto* first = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return val(emscripten::typed_memory_view(bytes.size(), first)).call<val>("slice");
}

}  // namespace emberdeep::platform
