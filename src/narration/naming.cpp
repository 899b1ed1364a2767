#include "narration/naming.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace emberdeep {
namespace {

// A capital marks something of which there is only one.
bool is_proper(std::string_view name) {
  return !name.empty() && name.front() >= 'A' && name.front() <= 'Z';
}

std::string definite(std::string_view name) {
  return fmt::format("{}{}", name.starts_with("the ") ? "" : "the ", name);
}

std::string indefinite(std::string_view name) {
  return is_proper(name) || name.starts_with("the ") ? definite(name) : with_article(name);
}

std::string item_noun(const SeenItem& item, const Catalogue& catalogue) {
  const auto of = [&](const auto& entry) { return item.count == 1 ? entry.name : entry.plural; };
  if (item.kind) return of(catalogue.items[*item.kind]);
  if (item.look) return of(catalogue.looks[*item.look]);
  return fmt::format("{}{}", name_of(item.category), item.count == 1 ? "" : "s");
}

bool takes_no_article(std::string_view noun) {
  return noun.ends_with("armour") || noun.ends_with("mail") || noun.ends_with("plate") ||
         (noun.ends_with('s') && !noun.ends_with("ss") && noun.find(" of ") == std::string::npos);
}

}  // namespace

std::string item_label(const SeenItem& item, const Catalogue& catalogue) {
  std::string label = item_noun(item, catalogue);
  if (item.rune) label += " of " + catalogue.runes[*item.rune].name;
  if (item.bonus != 0) label = fmt::format("{:+} {}", item.bonus, label);
  if (item.count != 1) label = fmt::format("{} {}", item.count, label);
  if (item.charges) label += fmt::format(" ({})", counted(*item.charges, "charge"));
  return label;
}

std::string item_name(const SeenItem& item, const Catalogue& catalogue) {
  const std::string label = item_label(item, catalogue);
  return item.count != 1 || takes_no_article(item_noun(item, catalogue)) ? label
                                                                         : indefinite(label);
}

std::string a_monster(MonsterKind kind, const Catalogue& catalogue) {
  const MonsterEntry& entry = catalogue.monsters[kind];
  return entry.boss ? definite(entry.name) : indefinite(entry.name);
}

std::string the_monster(MonsterKind kind, const Catalogue& catalogue) {
  return definite(catalogue.monsters[kind].name);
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
