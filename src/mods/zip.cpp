#include "mods/zip.hpp"

#include <fmt/format.h>
#include <unzip.h>
#include <zip.h>

#include <memory>
#include <set>

#include "base/algorithms.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "host/file_errors.hpp"

namespace emberdeep {
namespace {

// An archive with no files has nothing before its closing record.
constexpr std::string_view kEmptyZip = "PK\5\6";

// minizip reads and writes through callbacks, which here work on a string.
class MemoryFile {
 public:
  explicit MemoryFile(std::string_view bytes = {}) : bytes_(bytes) {}

  const std::string& bytes() const { return bytes_; }

  zlib_filefunc64_def callbacks() {
    const auto succeed = [](void* /*self*/, void* /*stream*/) { return 0; };
    return {[](void* self, const void* /*name*/, int /*mode*/) { return self; },
            read,
            write,
            [](void* self, void* /*stream*/) -> ZPOS64_T { return of(self).at_; },
            seek,
            succeed,
            succeed,
            this};
  }

 private:
  static MemoryFile& of(void* self) { return *static_cast<MemoryFile*>(self); }

  static uLong read(void* self, void* /*stream*/, void* out, uLong count) {
    MemoryFile& file = of(self);
    const std::size_t copied = file.bytes_.copy(static_cast<char*>(out), count, file.at_);
    file.at_ += copied;
    return static_cast<uLong>(copied);
  }

  static uLong write(void* self, void* /*stream*/, const void* in, uLong count) {
    MemoryFile& file = of(self);
    file.bytes_.replace(file.at_, count, static_cast<const char*>(in), count);
    file.at_ += count;
    return count;
  }

  static long seek(void* self, void* /*stream*/, ZPOS64_T offset, int origin) {
    MemoryFile& file = of(self);
    if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += file.at_;
    if (origin == ZLIB_FILEFUNC_SEEK_END) offset += file.bytes_.size();
    if (offset > file.bytes_.size()) return -1;
    file.at_ = static_cast<std::size_t>(offset);
    return 0;
  }

  std::string bytes_;
  std::size_t at_ = 0;
};

struct ZipEntry {
  std::string name;
  unz_file_info64 info{};
};

Error damaged_zip() {
  return {"it is not a zip archive, or is damaged or cut short"};
}

// Old archivers write names in some code page. Only errors show a name, so it need only be
// distinct.
std::string as_text(std::string name) {
  if (printable(name) == name) return name;
  std::string text;
  for (const unsigned char byte : name)
    text += byte < ' ' || byte > '~' ? fmt::format("%{:02X}", byte) : fmt::format("{:c}", byte);
  return text;
}

Result<ZipEntry> current_entry(unzFile archive) {
  ZipEntry entry;
  const auto ask = [&] {
    return unzGetCurrentFileInfo64(archive, &entry.info, entry.name.data(),
                                   static_cast<uLong>(entry.name.size()), nullptr, 0, nullptr, 0);
  };
  if (ask() != UNZ_OK) return damaged_zip();
  entry.name.resize(entry.info.size_filename);
  if (ask() != UNZ_OK) return damaged_zip();
  entry.name = as_text(std::move(entry.name));
  std::ranges::replace(entry.name, '\\', '/');  // As some archivers on Windows write them.
  return entry;
}

Failure check_entry(const ZipEntry& entry) {
  constexpr uLong kUnixKind = 0170000;
  constexpr uLong kUnixLink = 0120000;
  constexpr uLong kEncrypted = 1;
  const std::string& name = entry.name;
  if (name.starts_with('/') || name.find(':') == 1 || contains(split(name, '/'), ".."))
    return Error{in_quotes(name) + " climbs out of the mod's folder"};
  if (std::ranges::count(name, '/') > limits::kNesting)
    return Error{fmt::format("its folders are over the limit of {} deep", limits::kNesting)};
  if (((entry.info.external_fa >> 16U) & kUnixKind) == kUnixLink)
    return Error{in_quotes(name) + " is a link, and a mod's archive may hold only plain files"};
  if ((entry.info.flag & kEncrypted) != 0) return Error{in_quotes(name) + " needs a password"};
  return std::nullopt;
}

// Calls `visit` with each entry, while that is the archive's current one.
Failure for_each_entry(unzFile archive, const std::function<Failure(const ZipEntry&)>& visit) {
  unz_global_info64 whole{};
  if (unzGetGlobalInfo64(archive, &whole) != UNZ_OK) return damaged_zip();
  if (whole.number_entry > limits::kModFiles)
    return Error{fmt::format("it is over the limit of {} files", limits::kModFiles)};
  for (ZPOS64_T done = 0; done < whole.number_entry; ++done) {
    if ((done == 0 ? unzGoToFirstFile(archive) : unzGoToNextFile(archive)) != UNZ_OK)
      return damaged_zip();
    const Result<ZipEntry> entry = current_entry(archive);
    if (!entry) return entry.error();
    if (Failure failure = visit(*entry)) return failure;
  }
  return std::nullopt;
}

Failure check_contents(unzFile archive) {
  ZPOS64_T room = limits::kModBytes;
  std::set<std::string> seen;
  return for_each_entry(archive, [&](const ZipEntry& entry) -> Failure {
    if (Failure failure = check_entry(entry)) return failure;
    if (!seen.insert(entry.name).second) return Error{in_quotes(entry.name) + " is in it twice"};
    if (entry.info.uncompressed_size > room)
      return Error{"unpacked, " + over_limit(limits::kModBytes)};
    room -= entry.info.uncompressed_size;
    return std::nullopt;
  });
}

// No more is unpacked than the size that the entry states. If that was false, the checksum fails.
Result<std::string> unpack_current(unzFile archive, const ZipEntry& entry) {
  const uLong method = entry.info.compression_method;
  if (method != 0 && method != Z_DEFLATED)
    return Error{in_quotes(entry.name) + " is packed by an unusual method: use deflate"};
  if (unzOpenCurrentFile(archive) != UNZ_OK) return damaged_zip();
  std::string bytes(static_cast<std::size_t>(entry.info.uncompressed_size), '\0');
  const int got = unzReadCurrentFile(archive, bytes.data(), static_cast<unsigned>(bytes.size()));
  if (unzCloseCurrentFile(archive) != UNZ_OK || got != count_of(bytes))
    return Error{in_quotes(entry.name) + " is damaged"};
  return bytes;
}

}  // namespace

bool is_zip(std::string_view first_bytes) {
  return first_bytes.starts_with("PK\3\4") || first_bytes.starts_with(kEmptyZip);
}

Result<std::vector<SourceFile>> unzip(std::string_view archive,
                                      const std::function<bool(const std::string&)>& wanted) {
  MemoryFile memory(archive);
  zlib_filefunc64_def callbacks = memory.callbacks();
  const std::unique_ptr<void, decltype(&unzClose)> open(unzOpen2_64("", &callbacks), unzClose);
  if (!open) return archive.starts_with(kEmptyZip) ? Error{"it is empty"} : damaged_zip();
  if (Failure failure = check_contents(open.get())) return *failure;

  std::vector<SourceFile> files;
  const Failure failure = for_each_entry(open.get(), [&](const ZipEntry& entry) -> Failure {
    if (!wanted(entry.name)) return std::nullopt;
    Result<std::string> bytes = unpack_current(open.get(), entry);
    if (!bytes) return bytes.error();
    files.push_back({entry.name, std::move(*bytes)});
    return std::nullopt;
  });
  if (failure) return *failure;
  return files;
}

Result<std::string> zip(const std::vector<SourceFile>& files) {
  MemoryFile memory;
  zlib_filefunc64_def callbacks = memory.callbacks();
  zipFile archive = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &callbacks);
  const bool added = std::ranges::all_of(files, [&](const SourceFile& file) {
    return zipOpenNewFileInZip(archive, file.name.c_str(), nullptr, nullptr, 0, nullptr, 0, nullptr,
                               Z_DEFLATED, Z_DEFAULT_COMPRESSION) == ZIP_OK &&
           zipWriteInFileInZip(archive, file.bytes.data(),
                               static_cast<unsigned>(file.bytes.size())) == ZIP_OK &&
           zipCloseFileInZip(archive) == ZIP_OK;
  });
  if (zipClose(archive, nullptr) != ZIP_OK || !added) return Error{"it could not be packed"};
  return memory.bytes();
}

}  // namespace emberdeep
