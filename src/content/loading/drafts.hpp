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
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "codec/decoder.hpp"
#include "content/load.hpp"
#include "content/loading/displaced.hpp"
#include "content/loading/draft.hpp"

namespace emberdeep {

inline constexpr std::string_view kDungeonSection = "dungeon";

// The words that may begin a table's header: "monster", "potion", "dungeon".
std::span<const std::string_view> content_sections();

// False of [dungeon] and [mod], which are one table each.
bool has_ids(std::string_view section);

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
  void add_pack(ContentPack pack);
  void read_file(const SourceFile& file);
  void read_document(Node document);
  void read_section(const std::string& section, Node body);
  void gather(std::string section, std::string id, Node body);
  void add(Draft draft, bool informed);

  Problems& problems_;
  std::map<std::string, ById> by_noun_;
  Displaced displaced_;
  std::vector<Draft> gathered_;  // Of the pack that is being read.
  int pack_ = 0;
  int files_ = 0;
};

}  // namespace emberdeep
