#include <fmt/format.h>

#include "base/text.hpp"
#include "narration/story.hpp"
#include "ui/describe/describe.hpp"
#include "ui/scene/icons.hpp"
#include "ui/scene/scene.hpp"

namespace emberdeep::ui {
namespace {

std::vector<Badge> status_badges(const Knowledge& known) {
  const HeroView& hero = known.view.hero;
  std::vector<Badge> badges;
  if (hero.exhaustion() > 0) {
    badges.push_back({emblem("exhausted"),
                      std::to_string(hero.exhaustion()),
                      {"Exhausted", {{plain("You can use no tiring ability. Wait to recover.")}}}});
  }
  for (const auto& [kind, turns] : hero.statuses) {
    const StatusEntry& status = known.catalogue.statuses[kind];
    badges.push_back({status_icon(status),
                      std::to_string(turns),
                      {fmt::format("{}, for {}", capitalised(status.name), counted(turns, "turn")),
                       {about(status)}}});
  }
  if (!hero.lit) {
    const std::string& rule = known.catalogue.rules[known.view.rules].dark;
    badges.push_back({emblem("unlit"), "", {"Unlit", {{plain(rule)}}}});
  }
  return badges;
}

std::optional<Badge> wick_badge(const Knowledge& known) {
  const PackEntry* wick = known.view.equipped(Category::Wick);
  const ItemEntry* entry = wick != nullptr ? known.catalogue.entry(wick->item) : nullptr;
  if (entry == nullptr) return std::nullopt;
  return Badge{
      item_icon(known.catalogue, wick->item), "", {capitalised(entry->name), {about(*entry)}}};
}

Prose meter_tips(const Knowledge& known) {
  const HeroView& hero = known.view.hero;
  return {{plain(hero.mending ? "Your wounds are healing." : "At 0 you die."),
           quiet(" Wounds heal only in the light of your lantern, or by a potion.")},
          {plain(fmt::format("Blows, dodges and abilities tire you. Past {} you are exhausted.",
                             hero.stamina))},
          {plain(fmt::format("{} in the lantern, and {} in flasks.", hero.oil,
                             all_oil(hero) - hero.oil)),
           quiet(" Oil is your light, and your money at shrines.")}};
}

}  // namespace

Dashboard dashboard_of(const Knowledge& known) {
  const Catalogue& catalogue = known.catalogue;
  const HeroView& hero = known.view.hero;
  Dashboard dashboard{.portrait = portrait_of(catalogue.classes[hero.hero_class],
                                              hero.kit ? &catalogue.kits[*hero.kit] : nullptr),
                      .statuses = status_badges(known),
                      .flame = flame_of(hero),
                      .wick = wick_badge(known),
                      .meter_tips = meter_tips(known)};
  for (const BoonKind kind : hero.boons) {
    const BoonEntry& boon = catalogue.boons[kind];
    dashboard.boons.push_back(
        {boon_icon(catalogue, kind), "", {capitalised(boon_label(boon)), {about(boon)}}});
  }
  return dashboard;
}

}  // namespace emberdeep::ui
