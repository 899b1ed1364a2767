#include "narration/naming.hpp"

#include <fmt/format.h>

#include "base/nouns.hpp"
#include "base/text.hpp"

namespace emberdeep {
namespace {

// An identified item is named for its kind, and an unknown one for its disguise.
Entry nouns_of(const SeenItem& item, const Catalogue& catalogue) {
  const auto words_in = [](const Entry& entry) {
    return Entry{.name = entry.name, .plural = entry.plural, .article = entry.article};
  };
  if (item.kind) return words_in(catalogue.items[*item.kind]);
  if (item.look) return words_in(catalogue.looks[*item.look]);
  return {.name = std::string(name_of(item.category))};
}

bool takes_no_article(std::string_view noun) {
  return noun.ends_with("armour") || noun.ends_with("mail") || noun.ends_with("plate") ||
         (noun.ends_with('s') && !noun.ends_with("ss") && noun.find(" of ") == std::string::npos);
}

}  // namespace

std::string item_label(const SeenItem& item, const Catalogue& catalogue) {
  const Entry named = nouns_of(item, catalogue);
  std::string label = item.count == 1 ? named.name : plural_of(named);
  if (item.rune) label += " of " + catalogue.runes[*item.rune].name;
  if (item.bonus != 0) label = fmt::format("{:+} {}", item.bonus, label);
  if (item.count != 1) label = fmt::format("{} {}", item.count, label);
  if (item.charges) label += fmt::format(" ({})", counted(*item.charges, "charge"));
  return label;
}

std::string item_name(const SeenItem& item, const Catalogue& catalogue) {
  std::string label = item_label(item, catalogue);
  const Entry named = nouns_of(item, catalogue);
  if (item.count != 1 || (!named.article && takes_no_article(named.name))) return label;
  // It is "an hourglass", but "a +1 hourglass".
  return item.bonus != 0 && named.article == "an" ? with_article(label)
                                                  : introduced(label, named.article);
}

std::string a_monster(MonsterKind kind, const Catalogue& catalogue) {
  const MonsterEntry& entry = catalogue.monsters[kind];
  return entry.boss && !entry.article ? definite(entry) : indefinite(entry);
}

std::string the_monster(MonsterKind kind, const Catalogue& catalogue) {
  return definite(catalogue.monsters[kind]);
}

std::string_view stat_name(Stat stat) {
  constexpr EnumMap<Stat, std::string_view> kStatNames{
      words("Strength", "Hardiness", "Agility", "Willpower")};
  return kStatNames[stat];
}

std::string_view use_verb(Category category) {
  switch (category) {
    case Category::Potion:
      return "drink";
    case Category::Scroll:
      return "read";
    case Category::Wand:
      return "zap";
    default:
      return "use";
  }
}

}  // namespace emberdeep
