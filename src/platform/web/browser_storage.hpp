#pragma once

#include <emscripten/val.h>

#include "host/memory_storage.hpp"

// Storage in a browser, which has no files and will not let a program wait for its database.
//
// So the files live in memory, where they can be read at once, and each change is also handed to
// the page to keep. The next visit begins by making those changes again:
//
//   the game --> BrowserStorage --> memory
//                      '----------> site/file_store.js --> the browser's storage
//
// A change always succeeds in memory, so the player can download a run that the browser will not
// keep. Locks need not leave memory, since site/tab_lock.js lets only one tab play.
namespace emberdeep::platform {

class BrowserStorage : public MemoryStorage {
 public:
  // Takes a FileStore, and starts with the files that it has kept.
  explicit BrowserStorage(emscripten::val store);

  Failure replace(const Path& file, std::string_view bytes) override;
  Failure replace_end(const Path& file, std::uint64_t kept, std::string_view bytes) override;
  Failure rename(const Path& from, const Path& to) override;
  // Only this and its appender fail when the page cannot store files. That is enough for the game
  // to say "Not saved!", since it judges each move by whether the journal took it.
  Result<std::unique_ptr<Appender>> start_appending(const Path& file) override;
  void remove(const Path& file) override;

 private:
  class Journal;

  void keep(const Path& file, std::uint64_t offset, std::string_view bytes) const;
  Failure trouble() const;

  emscripten::val store_;
};

// Copies the bytes into a new Uint8Array.
emscripten::val to_js_bytes(std::string_view bytes);

}  // namespace emberdeep::platform
