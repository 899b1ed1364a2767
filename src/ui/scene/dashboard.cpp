#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "narration/story.hpp"
#include "pilot/errand.hpp"
#include "ui/describe/build.hpp"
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
                      {"Exhausted", {{plain("You can use no ability. Wait to recover.")}}}});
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

std::optional<MonsterKind> boss_being_fought(const Knowledge& known,
                                             std::optional<MonsterKind> before,
                                             const Events& events) {
  constexpr int kQuietEnough = 12;
  for (const MonsterView& monster : known.view.monsters) {
    if (known.catalogue.monsters[monster.kind].boss && monster.mind != Mind::Asleep)
      return monster.kind;
  }
  const auto ends_it = [&](const Event& happened) {
    const auto* befell = std::get_if<event::Befell>(&happened);
    return std::holds_alternative<event::Arrived>(happened) ||
           (befell != nullptr && befell->what == event::Happening::Dies &&
            befell->who.kind == before);
  };
  return known.view.quiet_turns >= kQuietEnough || std::ranges::any_of(events, ends_it)
             ? std::nullopt
             : before;
}

Atmosphere atmosphere_of(const Knowledge& known, std::optional<MonsterKind> boss) {
  using Stage = Atmosphere::Stage;
  const Catalogue& catalogue = known.catalogue;
  const View& view = known.view;
  Atmosphere atmosphere{.stage = view.hero.has_ember ? Stage::Escape : Stage::Floor,
                        .act_id = catalogue.acts[view.act].id,
                        .flame = flame_of(view.hero)};
  if (view.state != RunState::Playing) {
    atmosphere.stage = view.state == RunState::Won ? Stage::Victory : Stage::Death;
    if (view.ending) atmosphere.ending_id = catalogue.endings[*view.ending].id;
    return atmosphere;
  }
  atmosphere.hunted = pilot::is_hunted(known);
  if (boss && !view.hero.has_ember) {
    atmosphere.stage = Stage::Boss;
    atmosphere.boss_id = catalogue.monsters[*boss].id;
  }
  return atmosphere;
}

}  // namespace emberdeep::ui
