// The locks and spare copies that lie beside a save or a recording.
#pragma once

#include <memory>
#include <string_view>

#include "host/storage.hpp"

namespace emberdeep {

// "saves/a.json" and ".lock" give "saves/a.json.lock".
Path with_suffix(Path path, std::string_view suffix);

// Follows a link, so that all the names of a file share one lock and one journal.
Path link_target(const Storage& storage, const Path& path);

enum class LockError : std::uint8_t { Held };
constexpr auto names(LockError /*tag*/) {
  return words("locked");
}

// The lock that goes with a save or a recording.
class FileLock {
 public:
  // Does nothing once it is held. If another game holds it, the error is LockError::Held.
  Failure take(Storage& storage, const Path& path);

 private:
  std::unique_ptr<Lock> held_;
};

// The name with that suffix, and then a number if it is taken.
Path free_name(const Storage& storage, const Path& path, std::string_view suffix);

// Keeps a copy of a file that is about to be replaced. One that cannot be read is moved instead.
Failure keep_as(Storage& storage, const Path& file, const Path& copy);

}  // namespace emberdeep
