#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "codec/decoder.hpp"
#include "content/load.hpp"

namespace emberdeep {

inline constexpr std::string_view kDungeonSection = "dungeon";

// The words that may begin a table's header: "monster", "potion", "dungeon".
std::span<const std::string_view> content_sections();

// One definition as the files give it, with every override applied, before its keys are read.
struct Draft {
  std::string section;
  std::string id;  // Empty for [dungeon].
  Node body;       // Null if its TOML is broken, which has been reported.
  int pack = 0;    // The last one that gave it keys.

  std::pair<int, int> written_at;  // The number of the file that first defined it, and the line.

  // "monster.goblin"
  std::string label() const { return id.empty() ? section : section + "." + id; }
};

// The definitions in a series of packs.
class Drafts {
 public:
  using ById = std::map<std::string, Draft>;

  Drafts(const std::vector<ContentPack>& packs, Problems& problems);

  // `noun` is that of a Kind, or kDungeonSection.
  const ById& of(std::string_view noun) const { return by_noun_.at(std::string(noun)); }
  Lexicon lexicon() const;

 private:
  void add_file(const SourceFile& file);
  void add_document(Node document);
  void add_section(const std::string& section, Node body);
  void add(Draft draft);

  Problems& problems_;
  std::map<std::string, ById> by_noun_;
  int pack_ = 0;
  int files_ = 0;
};

}  // namespace emberdeep
