#pragma once

// In memory a definition is named by its index, which is small and quick. In a file it is named by
// its id, which stays the same when a mod or a later version adds another. A lexicon translates:
//
//   noun "monster"     index   0       1      2
//                      id      adder   bat    goblin

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/handle.hpp"

namespace emberdeep {

// The ids of all content, by noun ("monster", "item"). It turns a Kind into its id and back.
class Lexicon {
 public:
  // An id's place in this list is the index of its kind.
  void define(std::string_view noun, std::vector<std::string> ids);

  std::span<const std::string> ids(std::string_view noun) const;
  std::optional<int> index_of(std::string_view noun, std::string_view id) const;

  template <class K>
  std::optional<K> find(std::string_view id) const {
    const std::optional<int> index = index_of(kNounOf<K>, id);
    return index ? std::optional(kind_at<K>(*index)) : std::nullopt;
  }

  template <class K>
  const std::string& id_of(K kind) const {
    return ids(kNounOf<K>)[emberdeep::index_of(kind)];
  }

 private:
  struct Ids {
    std::vector<std::string> by_index;
    std::vector<int> alphabetical;  // The same indexes, in the order that a search needs.
  };

  std::map<std::string, Ids, std::less<>> ids_;
};

}  // namespace emberdeep
