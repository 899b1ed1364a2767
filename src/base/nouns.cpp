#include "base/nouns.hpp"

#include <algorithm>

#include "base/enums.hpp"
#include "base/text.hpp"

namespace emberdeep {
namespace {

// A capital marks something of which there is only one.
bool is_proper(std::string_view name) {
  return !name.empty() && name.front() >= 'A' && name.front() <= 'Z';
}

std::string plural_of_word(std::string word) {
  const auto ends_in = [&](const auto& endings) {
    return std::ranges::any_of(endings, [&](std::string_view end) { return word.ends_with(end); });
  };
  if (ends_in(words("ss", "us", "x", "z", "ch", "sh"))) return word + "es";
  if (word.ends_with('s')) return word;  // "boots"
  if (word.ends_with("lf")) return word.replace(word.size() - 1, 1, "ves");
  if (word.ends_with('y') && !ends_in(words("ay", "ey", "oy", "uy")))
    return word.replace(word.size() - 1, 1, "ies");
  return word + "s";
}

}  // namespace

std::string regular_plural(std::string_view name) {
  const std::size_t head = std::min(name.find(" of "), name.size());
  return plural_of_word(std::string(name.substr(0, head))).append(name.substr(head));
}

std::string introduced(std::string_view phrase, const std::optional<std::string>& article) {
  if (phrase.starts_with("the ") || article == "") return std::string(phrase);
  if (article) return (*article + " ").append(phrase);
  return is_proper(phrase) ? referred_to(phrase, article) : with_article(phrase);
}

std::string referred_to(std::string_view phrase, const std::optional<std::string>& article) {
  const bool is_bare = phrase.starts_with("the ") || (article == "" && is_proper(phrase));
  return std::string(is_bare ? "" : "the ").append(phrase);
}

}  // namespace emberdeep
