#include "codec/lexicon.hpp"

#include <algorithm>

namespace emberdeep {

void Lexicon::define(std::string_view noun, std::vector<std::string> ids) {
  std::ranges::sort(ids);
  ids_[std::string(noun)] = std::move(ids);
}

std::span<const std::string> Lexicon::ids(std::string_view noun) const {
  const auto found = ids_.find(noun);
  return found == ids_.end() ? std::span<const std::string>{} : found->second;
}

std::optional<int> Lexicon::index_of(std::string_view noun, std::string_view id) const {
  const std::span<const std::string> sorted = ids(noun);
  const auto found = std::ranges::lower_bound(sorted, id);
  if (found == sorted.end() || *found != id) return std::nullopt;
  return static_cast<int>(found - sorted.begin());
}

}  // namespace emberdeep
