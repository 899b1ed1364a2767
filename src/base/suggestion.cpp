#include "base/suggestion.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace emberdeep {
namespace {

// Each row holds the cost of turning one more letter of `from` into each beginning of `to`.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  std::vector<std::size_t> two_above = row;
  for (std::size_t i = 1; i <= from.size(); ++i) {
    two_above.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      const std::size_t changed = above[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1);
      row[j] = std::min({changed, above[j] + 1, row[j - 1] + 1});
      const bool swapped = i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1];
      if (swapped) row[j] = std::min(row[j], two_above[j - 2] + 1);
    }
  }
  return row.back();
}

bool is_near(std::string_view word, std::string_view candidate, std::size_t edits) {
  constexpr std::size_t kShortestStem = 4;
  if (3 * edits <= std::max(word.size(), candidate.size())) return true;
  return word.size() >= kShortestStem && candidate.starts_with(word);
}

}  // namespace

std::string_view nearest_word(std::string_view word, std::span<const std::string_view> known) {
  constexpr std::size_t kLongestCompared = 64;
  const std::string written = lowercase(word.substr(0, kLongestCompared));
  std::string_view best;
  std::size_t fewest = 0;
  for (const std::string_view candidate : known) {
    const std::size_t edits = edit_distance(written, candidate.substr(0, kLongestCompared));
    if (is_near(written, candidate, edits) && (best.empty() || edits < fewest)) {
      best = candidate;
      fewest = edits;
    }
  }
  return best;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
  constexpr std::size_t kMostListed = 100;
  if (known.empty()) return "there are none to choose from";
  if (const std::string_view nearest = nearest_word(word, known); !nearest.empty())
    return "the nearest is " + in_quotes(nearest);
  std::vector<std::string> choices(std::min(known.size(), kMostListed));
  std::ranges::transform(known.first(choices.size()), choices.begin(), in_quotes);
  if (known.size() > kMostListed)
    choices.push_back(std::to_string(known.size() - kMostListed) + " more");
  return "it can be " + listed(choices, "or");
}

}  // namespace emberdeep
