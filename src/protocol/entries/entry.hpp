#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/fields.hpp"
#include "model/kinds.hpp"

namespace emberdeep {

// What an item or ability is good for, worked out from its effects. Bots and warnings go by this.
enum class Purpose : std::uint8_t {
  Heals,
  Refreshes,
  Helps,
  Harms,
  Hinders,
  Repels,
  Escapes,
  Improves,
  Informs,
  Fuels,
  Summons
};

constexpr auto names(Purpose /*tag*/) {
  return words("heals", "refreshes", "helps", "harms", "hinders", "repels", "escapes", "improves",
               "informs", "fuels", "summons");
}

// What every page of the catalogue has. Each kind of content adds its own facts to these.
struct Entry {
  std::string id;
  std::string name;                // "goblin", "potion of healing": no article, no capital.
  std::vector<std::string> about;  // Whole sentences, written from the data.
  // These two are given only for irregular nouns. The functions of base/nouns.hpp handle both
  // cases.
  std::string plural;
  std::optional<std::string> article;

  static void fields(auto& self, auto& field) {
    field("id", self.id);
    field("name", self.name);
    field("about", self.about);
    field("plural", self.plural, OmitIfEmpty{});
    field("article", self.article, OmitIfEmpty{});
  }
};

}  // namespace emberdeep
