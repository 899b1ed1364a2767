#pragma once

// Content is read in two steps. First every file is parsed, and each pack's definitions are laid
// over those of the packs before it, as document trees:
//
//   the game   [monster.rat]  hp = 3, glyph = "r"
//   a mod      [monster.rat]  hp = 9
//   the draft                 hp = 9, glyph = "r"
//
// Only then are the drafts read into structs (see load.cpp). By that time every id is known, so a
// definition may name one from any file, and a mod need only give the keys that it changes.

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "codec/decoder.hpp"
#include "content/load.hpp"
#include "content/loading/displaced.hpp"
#include "content/loading/draft.hpp"
#include "content/loading/sections.hpp"

namespace emberdeep {

// The definitions in a series of packs.
class Drafts {
 public:
  using ById = std::map<std::string, Draft>;

  Drafts(const std::vector<ContentPack>& packs, Problems& problems);

  // `noun` is that of a Kind, or kDungeonSection.
  const ById& of(std::string_view noun) const { return by_noun_.at(std::string(noun)); }
  Lexicon lexicon() const;
  const Displaced& displaced() const { return displaced_; }

 private:
  void add_pack(std::vector<Draft> pack);
  void add(Draft draft, bool informed);

  Problems& problems_;
  std::map<std::string, ById> by_noun_;
  Displaced displaced_;
};

}  // namespace emberdeep
