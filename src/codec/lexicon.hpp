#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace emberdeep {

// The ids of all content, by noun ("monster", "item"). It turns a Kind into its id and back.
class Lexicon {
 public:
  // Ids are sorted, so a Kind does not depend on the order of the files.
  void define(std::string_view noun, std::vector<std::string> ids);

  std::span<const std::string> ids(std::string_view noun) const;
  std::optional<int> index_of(std::string_view noun, std::string_view id) const;

  template <class K>
  std::optional<K> find(std::string_view id) const {
    const std::optional<int> index = index_of(K::Of::kNoun, id);
    return index ? std::optional(K{*index}) : std::nullopt;
  }

  template <class K>
  const std::string& id_of(K kind) const {
    return ids(K::Of::kNoun)[kind.index];
  }

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> ids_;
};

}  // namespace emberdeep
