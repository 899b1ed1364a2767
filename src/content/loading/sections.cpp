#include "content/loading/sections.hpp"

#include <algorithm>
#include <array>

#include "content/content.hpp"
#include "content/manifest.hpp"

namespace emberdeep {

std::span<const std::string_view> content_sections() {
  static constexpr auto kSections = [] {
    using namespace tag;
    constexpr auto kOthers =
        words(Ability::kNoun, Act::kNoun, Boon::kNoun, Class::kNoun, Look::kNoun, Monster::kNoun,
              Prefab::kNoun, Rules::kNoun, Fixture::kNoun, Rune::kNoun, Status::kNoun, Trap::kNoun,
              Offer::kNoun, Route::kNoun, Vault::kNoun, Ending::kNoun, Family::kNoun, Kit::kNoun,
              Vow::kNoun, kNounOf<Element>, kNounOf<Faction>, kNounOf<Terrain>, kDungeonSection,
              kModSection);
    std::array<std::string_view, kOthers.size() + kCount<Category>> all{};
    std::ranges::copy(kNames<Category>, std::ranges::copy(kOthers, all.begin()).out);
    return all;
  }();
  return kSections;
}

bool has_ids(std::string_view section) {
  return section != kDungeonSection && section != kModSection;
}

}  // namespace emberdeep
