#pragma once

#include <string>
#include <utility>

#include "codec/node.hpp"

namespace emberdeep {

// One definition as the files give it, with every override applied, before its keys are read.
struct Draft {
  std::string section;
  std::string id;  // As written. Empty for [dungeon].
  Node body;       // Null if its TOML is broken, which has been reported.
  int pack = 0;    // The last one that gave it keys.

  std::pair<int, int> written_at;  // The number of the file that first defined it, and the line.
  bool built_in = false;           // The game defined it, whatever a mod has changed since.

  // "monster.goblin"
  std::string label() const { return id.empty() ? section : section + "." + id; }
};

}  // namespace emberdeep
