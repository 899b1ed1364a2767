#include "game/describe/builds.hpp"

#include <fmt/format.h>

#include "base/nouns.hpp"
#include "base/text.hpp"
#include "game/describe/effects.hpp"
#include "game/describe/gist.hpp"
#include "game/describe/perks.hpp"

namespace emberdeep {
namespace {

BoonEntry boon_entry(const Content& content, const BoonDef& def) {
  std::vector<std::string> about = describe_perks(content, def.perks);
  // An ability's sentence opens with its name, which is often the boon's too.
  const std::string heading = capitalised(def.name) + ". ";
  if (!about.empty() && about.front().starts_with(heading)) about.front().erase(0, heading.size());
  const Gist gist = gist_of(content, def.perks);
  return {{def.id, def.name, std::move(about)}, gist.fights, def.family, def.keystone, gist};
}

std::string describe_gear(const Content& content, const Item& item) {
  const ItemDef& def = content.items[item.kind];
  if (item.count > 1) return fmt::format("{} {}", item.count, plural_of(def));
  const std::string name = def.name + (item.rune ? " of " + content.runes[*item.rune].name : "");
  return item.bonus == 0 ? name : fmt::format("{:+} {}", item.bonus, name);
}

KitEntry kit_entry(const Content& content, const KitDef& def) {
  const ClassDef& hero = content.classes[def.hero_class];
  std::vector<std::string> gear;
  for (const Item& item : def.gear.empty() ? hero.gear : def.gear)
    gear.push_back(describe_gear(content, item));
  std::vector<std::string> about;
  if (!gear.empty()) about.push_back(capitalised(listed(gear)) + ".");

  Perks perks = def.perks;
  if (perks.abilities.empty()) perks.abilities = hero.perks.abilities;
  append(about, describe_perks(content, perks));
  return {{def.id, def.name, std::move(about)},
          def.hero_class,
          def.motto,
          def.usual,
          def.family,
          gist_of(content, perks)};
}

VowEntry vow_entry(const Content& content, const VowDef& def) {
  std::vector<std::string> about = describe_perks(content, def.perks);
  if (def.perks.about.empty()) {
    for (const std::string& sentence : describe_perks(content, def.monsters))
      about.push_back("Monsters: " + sentence);
    for (const std::string& sentence : describe_perks(content, def.bosses))
      about.push_back("Bosses: " + sentence);
    if (def.floor_oil)
      about.push_back(fmt::format("A new floor fills the lantern only to {}.", *def.floor_oil));
    if (def.eruption) {
      about.push_back(fmt::format("Every {} turns, near you: {}", def.eruption_turns,
                                  describe_power(content, content.abilities[*def.eruption].power)));
    }
  }
  return {{def.id, def.name, std::move(about)}, def.level};
}

}  // namespace

void add_builds(const Content& content, Catalogue& catalogue) {
  for (const BoonDef& def : content.boons) catalogue.boons.add(boon_entry(content, def));
  for (const FamilyDef& def : content.families)
    catalogue.families.add({{def.id, def.name, {def.motto}}, def.hue});
  for (const KitDef& def : content.kits) catalogue.kits.add(kit_entry(content, def));
  for (const RuneDef& def : content.runes)
    catalogue.runes.add(
        {{def.id, def.name, describe_perks(content, def.perks)}, gist_of(content, def.perks)});
  for (const VowDef& def : content.vows) catalogue.vows.add(vow_entry(content, def));
  for (const EndingDef& def : content.endings) {
    const std::string score =
        def.score == 0 ? "It wins the run."
                       : fmt::format("It wins the run, with {:+} to the score.", def.score);
    catalogue.endings.add({{def.id, def.name, {score}}, def.deed, def.text});
  }
  catalogue.ember_range = content.dungeon.ember_range;
}

}  // namespace emberdeep
