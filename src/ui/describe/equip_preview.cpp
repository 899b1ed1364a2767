#include "ui/describe/equip_preview.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "narration/naming.hpp"

namespace emberdeep::ui {
namespace {

int worth(const std::optional<Dice>& dice) {
  return dice ? dice->twice_mean() : 0;
}

// "damage 1d8 (now 1d4), AG 9 (now 10).", each part toned by whether it is a gain.
// Empty if there is no difference.
Line differences(Span heading, const Figures& from, const Figures& to) {
  Line line{std::move(heading)};
  const auto note = [&](std::string_view name, const auto& before, const auto& after, int gain) {
    if (before == after) return;
    if (line.size() > 1) line.push_back(plain(", "));
    const Tone unless_gain = gain < 0 ? Tone::Bad : Tone::Plain;
    line.push_back(toned(fmt::format("{} {} (now {})", name, after, before),
                         gain > 0 ? Tone::Good : unless_gain));
  };
  const auto number = [&](std::string_view name, int before, int after) {
    note(name, before, after, after - before);
  };
  const auto dice = [&](std::string_view name, std::optional<Dice> before,
                        std::optional<Dice> after) {
    note(name, before ? before->text() : "none", after ? after->text() : "none",
         worth(after) - worth(before));
  };
  const auto skill = [](const Figures& figures) {
    return fmt::format("{} {}", uppercase(name_of(figures.attack_stat)),
                       figures.stats[figures.attack_stat]);
  };
  dice("damage", from.damage, to.damage);
  if (from.attack_stat != to.attack_stat) {
    note("attack test", skill(from), skill(to),
         to.stats[to.attack_stat] - from.stats[from.attack_stat]);
  }
  dice("shots", from.shot, to.shot);
  number("reach", from.reach, to.reach);
  number("armour", from.armour, to.armour);
  for (const Stat stat : kAll<Stat>)
    number(uppercase(name_of(stat)), from.stats[stat], to.stats[stat]);
  number("stamina", from.stamina, to.stamina);
  number("speed", from.speed, to.speed);
  number("light", from.light, to.light);
  if (line.size() == 1) return {};
  line.push_back(plain("."));
  return line;
}

}  // namespace

Prose describe_equip_preview(const Knowledge& known, const SeenItem& item, bool in_use) {
  if (!known.queries.equip_preview) return {};
  const EquipPreview preview = known.queries.equip_preview(item);
  Prose prose;
  if (preview.equipped && !in_use) {
    prose.push_back(differences(strong("If equipped: "), preview.now, *preview.equipped));
  }
  const bool is_for_rune = known.view.choice && known.view.choice->rune;
  if (preview.enchanted && !is_for_rune) {
    prose.push_back(differences(strong("If enchanted: "), *preview.equipped, *preview.enchanted));
  }
  if (preview.charges_gained > 0) {
    prose.push_back(
        {strong("If enchanted: "), plain(counted(preview.charges_gained, "more charge") + ".")});
  }
  if (preview.replaces && !in_use) {
    prose.push_back({quiet(fmt::format(
        "You would give up your {}, and this: {}", item_label(*preview.replaces, known.catalogue),
        joined(known.catalogue.entry(*preview.replaces)->about, " ")))});
  }
  std::erase_if(prose, [](const Line& line) { return line.empty(); });
  if (!prose.empty()) prose.insert(prose.begin(), Line{});
  return prose;
}

}  // namespace emberdeep::ui
