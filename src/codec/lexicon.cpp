#include "codec/lexicon.hpp"

#include <algorithm>
#include <numeric>

namespace emberdeep {

void Lexicon::define(std::string_view noun, std::vector<std::string> ids) {
  std::vector<int> alphabetical(ids.size());
  std::iota(alphabetical.begin(), alphabetical.end(), 0);
  std::ranges::sort(alphabetical, {}, [&](int index) { return std::string_view(ids[index]); });
  ids_[std::string(noun)] = {std::move(ids), std::move(alphabetical)};
}

std::span<const std::string> Lexicon::ids(std::string_view noun) const {
  const auto found = ids_.find(noun);
  return found == ids_.end() ? std::span<const std::string>{} : found->second.by_index;
}

std::optional<int> Lexicon::index_of(std::string_view noun, std::string_view id) const {
  const auto known = ids_.find(noun);
  if (known == ids_.end()) return std::nullopt;
  const Ids& all = known->second;
  const auto id_at = [&](int index) { return std::string_view(all.by_index[index]); };
  const auto found = std::ranges::lower_bound(all.alphabetical, id, {}, id_at);
  if (found == all.alphabetical.end() || id_at(*found) != id) return std::nullopt;
  return *found;
}

}  // namespace emberdeep
