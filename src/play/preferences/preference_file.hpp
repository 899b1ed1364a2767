#pragma once

#include <memory>
#include <string_view>

#include "codec/node.hpp"
#include "codec/problems.hpp"
#include "host/storage.hpp"

// A small file that the game, the player and other copies of the game may all edit.
//
// Writing out what the game holds would wipe out their comments, their changes since the launch,
// and the keys of a newer version. So saving is a three-way merge: the game says what it had and
// what it has now, and only the difference is applied to the file as it is at that moment.
//
//   the game had    volume = 70    the file now    # quiet, please    afterwards  # quiet, please
//   the game has    volume = 40                    mute = true                    volume = 40
//                                                                                 mute = true
namespace emberdeep::play {

class PreferenceFile {
 public:
  // A name that ends in ".toml" is TOML. Any other file lists a key on each line, and reads as a
  // table in which those keys are true.
  PreferenceFile(std::shared_ptr<Storage> storage, const Result<Path>& folder,
                 std::string_view name);

  // True if there is a place for the file, and nothing in it yet.
  bool is_missing() const;

  // A file that is missing or cannot be read gives an empty table. Only the latter is a problem.
  Node read(Problems& problems) const;

  // Both are tables, whose values may be tables in turn. A file that cannot be read is left alone.
  Failure write_changes(const Node& before, const Node& after) const;

 private:
  std::shared_ptr<Storage> storage_;
  Result<Path> path_;
};

// What to tell the player of the mistakes in such files, in one line. Empty if there are none.
std::string first_mistake(const Problems& problems);

// The same, of a change that could not be written.
std::string not_saved(const Error& cause);

}  // namespace emberdeep::play
