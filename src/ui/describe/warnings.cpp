#include "ui/describe/warnings.hpp"

#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "narration/naming.hpp"
#include "pilot/conditions.hpp"
#include "pilot/routes.hpp"
#include "ui/state/knowledge.hpp"

namespace emberdeep::ui {
namespace {

// What is already underfoot is no news, unless it is deadly.
std::optional<std::string> hazard_warning(const View& view, const Catalogue& catalogue, Point to) {
  const Tile& here = view.map[view.hero.at];
  const Tile& there = view.map[to];
  const TerrainEntry& terrain = catalogue.terrains[there.terrain];
  if (view.map.is(to, Quality::Hot) && !view.map.is(to, Layer::Walkable))
    return "Topple the " + terrain.name + ", and spill its fire?";
  if (there.fire > 0 && here.fire == 0) return "Step into the fire?";
  if (there.gas > 0 && here.gas == 0) return "Step into the gas?";
  // The last turn of levitation would end over the hazard.
  for (const auto& [kind, turns] : view.hero.statuses) {
    if (catalogue.statuses[kind].lifts && turns > 1) return std::nullopt;
  }
  if (const auto trap = there.trap()) {
    return fmt::format("Step onto the {}?", catalogue.traps[*trap].name);
  }
  if (view.map.is(to, Quality::Wet)) {
    if (here.terrain == there.terrain || view.hero.lantern == Lantern::Out) return std::nullopt;
    return "Wade in? The water will put out your lantern.";
  }
  if (view.map.is(to, Quality::Pit)) return "Jump into the chasm? You will fall, and be hurt.";
  if (terrain.facts.danger == Danger::None) return std::nullopt;
  return fmt::format("Step into the {}?", terrain.name);
}

std::optional<std::string> stumble_warning(const View& view, const Catalogue& catalogue) {
  const Statuses& statuses = view.hero.statuses;
  if (!catalogue.any_of(statuses, &StatusEntry::stumbles) ||
      catalogue.any_of(statuses, &StatusEntry::lifts))
    return std::nullopt;
  for (const Point way : kEightWays) {
    const Terrain beside = view.map.terrain(view.hero.at + way);
    if (view.map.terrains()[beside].danger < Danger::Wounds) continue;
    return fmt::format("You are confused, and may stumble into the {}. Move anyway?",
                       catalogue.terrains[beside].name);
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> step_warning(const Knowledge& known, Direction direction) {
  const View& view = known.view;
  const Catalogue& catalogue = known.catalogue;
  const Point to = view.hero.at + offset(direction);
  if (!view.map.contains(to) || pilot::is_kept_from(Activity::Step, view.hero, catalogue))
    return std::nullopt;
  if (auto warning = stumble_warning(view, catalogue)) return warning;
  if (view.monster_at(to) != nullptr) return std::nullopt;
  if (auto warning = hazard_warning(view, catalogue, to)) return warning;
  const WindupCell* mark = find_by(view.windups, &WindupCell::at, to);
  if (mark != nullptr && mark->turns <= 1 && !pilot::is_marked(view, view.hero.at)) {
    return "Step where an attack is about to land?";
  }
  return std::nullopt;
}

bool is_offensive(EnumSet<Purpose> purposes) {
  return purposes.has(Purpose::Harms) || purposes.has(Purpose::Hinders);
}

bool health_fell_low(const View& before, const View& after) {
  return after.hero.hp < before.hero.hp && is_badly_hurt(after.hero);
}

bool danger_grew(const View& before, const View& after) {
  const auto is_new_threat = [&](const MonsterView& monster) {
    const MonsterView* known = find_by(before.monsters, &MonsterView::id, monster.id);
    return known == nullptr || (known->mind == Mind::Asleep && monster.mind == Mind::Hunting);
  };
  return health_fell_low(before, after) || std::ranges::any_of(after.monsters, is_new_threat) ||
         (pilot::is_marked(after, after.hero.at) && !pilot::is_marked(before, before.hero.at));
}

}  // namespace emberdeep::ui
