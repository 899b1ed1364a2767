#pragma once

// Spelling does not say that it is "an hourglass", "black ice" or "two geese". So content may give
// a name its `article` and its `plural`, and whatever introduces or counts a name does so here.

#include <optional>
#include <string>
#include <string_view>

namespace emberdeep {

// "wolves", "boxes", "potions of healing": English's usual rules, which know no "teeth".
std::string regular_plural(std::string_view name);

// "an orc", "the Ember", "black ice". With no `article` it goes by the first letter, and an empty
// one leaves the phrase bare.
std::string introduced(std::string_view phrase, const std::optional<std::string>& article);

// "the orc". A name with a capital whose article is empty stays bare: "Grendel".
std::string referred_to(std::string_view phrase, const std::optional<std::string>& article);

// These take a definition, or an entry of the catalogue.

std::string indefinite(const auto& named) {
  return introduced(named.name, named.article);
}

std::string definite(const auto& named) {
  return referred_to(named.name, named.article);
}

// Terrain is usually a substance, so it takes an article only if its definition gives one: "lava",
// but "a spike pit".
std::string as_stuff(const auto& named) {
  return introduced(named.name, named.article.value_or(""));
}

std::string plural_of(const auto& named) {
  return named.plural.empty() ? regular_plural(named.name) : named.plural;
}

}  // namespace emberdeep
