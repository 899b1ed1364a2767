#include "ui/describe/warnings.hpp"

#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "pilot/routes.hpp"

namespace emberdeep::ui {
namespace {

std::optional<std::string> hazard_question(const Catalogue& catalogue, const Hazard& hazard,
                                           bool douses) {
  switch (hazard.source) {
    case HazardSource::Fire:
      return "Step into the fire?";
    case HazardSource::Gas:
      return "Step into the gas?";
    case HazardSource::Trap:
      return fmt::format("Step onto the {}?", catalogue.traps[*hazard.trap].name);
    case HazardSource::Windup:
      return "Step where an attack is about to land?";
    case HazardSource::Terrain:
      break;
  }
  const TerrainEntry& terrain = catalogue.terrains[*hazard.terrain];
  if (hazard.danger == Danger::Fall)
    return fmt::format("Jump into the {}? You will fall, and be hurt.", terrain.name);
  if (!terrain.facts.qualities.has(Quality::Wet) || hazard.is_lasting())
    return fmt::format("Step into the {}?", terrain.name);
  // Getting wet is worth a question only if the lantern would suffer.
  if (!douses) return std::nullopt;
  return fmt::format("Wade in? The {} will put out your lantern.", terrain.name);
}

// Of all that is in the cell, the first that is worth a question.
std::optional<std::string> entry_question(const Catalogue& catalogue, const Forecast& forecast,
                                          Point cell) {
  for (const HazardSource source : {HazardSource::Fire, HazardSource::Gas, HazardSource::Trap,
                                    HazardSource::Terrain, HazardSource::Windup}) {
    for (const Hazard& hazard : forecast.hazards) {
      if (hazard.source != source || hazard.at != cell) continue;
      if (auto question = hazard_question(catalogue, hazard, forecast.douses)) return question;
    }
  }
  return std::nullopt;
}

// Ground may carry the hero on past the cell stepped to, as ice does. More of the same is no news.
const Hazard* worst_beyond(const Forecast& forecast, Point from, Point to) {
  const Hazard* first = find_by(forecast.hazards, &Hazard::at, to);
  const Hazard* worst = nullptr;
  for (const Hazard& hazard : forecast.hazards) {
    const bool same =
        first != nullptr && hazard.source == first->source && hazard.terrain == first->terrain;
    if (hazard.at == from || hazard.at == to || same) continue;
    if (worst == nullptr || hazard.danger > worst->danger) worst = &hazard;
  }
  return worst;
}

std::string hazard_name(const Catalogue& catalogue, const Hazard& hazard) {
  if (hazard.source == HazardSource::Windup) return "the way of an attack";
  if (hazard.trap) return "the " + catalogue.traps[*hazard.trap].name;
  if (hazard.terrain) return "the " + catalogue.terrains[*hazard.terrain].name;
  return fmt::format("the {}", name_of(hazard.source));
}

// Only deadly ground is worth a question, or a stumbling hero would be asked at every step.
std::optional<std::string> stumble_question(const Knowledge& known, const Forecast& forecast) {
  const Catalogue& catalogue = known.catalogue;
  for (const auto& [kind, turns] : known.view.hero.statuses) {
    if (!forecast.stumbles || !catalogue.statuses[kind].stumbles) continue;
    for (const Hazard& hazard : forecast.hazards) {
      if (hazard.source != HazardSource::Terrain || !hazard.is_lasting()) continue;
      return fmt::format("You are {}, and may stumble into the {}. Move anyway?",
                         catalogue.statuses[kind].name, catalogue.terrains[*hazard.terrain].name);
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> step_warning(const Knowledge& known, Direction direction) {
  const View& view = known.view;
  const Point to = view.hero.at + offset(direction);
  const bool strikes = view.monster_at(to) != nullptr;
  // A blow is dear to forecast, and only a status could turn it into a step.
  if (strikes && view.hero.statuses.empty()) return std::nullopt;
  const Forecast forecast = known.queries.forecast(command::Move{direction});
  if (auto question = stumble_question(known, forecast)) return question;
  if (strikes) return std::nullopt;
  if (forecast.topples && !view.map.is(to, Layer::Walkable))
    return fmt::format("Topple the {}, and spill its fire?",
                       known.catalogue.terrains[view.map.terrain(to)].name);
  std::optional<std::string> question = entry_question(known.catalogue, forecast, to);
  const Hazard* beyond = forecast.stumbles ? nullptr : worst_beyond(forecast, view.hero.at, to);
  if (beyond == nullptr) return question;
  return fmt::format("{} You may end up in {}.", question.value_or("Step there?"),
                     hazard_name(known.catalogue, *beyond));
}

// Nothing is foretold of an unknown item but where it will land, so the worst is assumed.
bool catches_hero(const Forecast& forecast, Point hero) {
  if (!forecast.unknown) return forecast.is_risky();
  return forecast.aim && forecast.aim->shape != Shape::Self && contains(forecast.area, hero);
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
