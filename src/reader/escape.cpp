#include "reader/escape.hpp"

#include <fmt/format.h>

#include <deque>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "pilot/routes.hpp"
#include "reader/phrase.hpp"
#include "ui/describe/names.hpp"
#include "ui/describe/warnings.hpp"

namespace emberdeep::reader {
namespace {

struct Sidestep {
  Direction way;
  Point to;
  Forecast forecast;
  Peril peril;
};

// The moves that the rules allow and that may really move the hero, so no attack and no opening of
// a door.
std::vector<Sidestep> sidesteps(const Knowledge& known) {
  std::vector<Sidestep> steps;
  for (const Direction way : kAll<Direction>) {
    const Point to = known.view.hero.at + offset(way);
    Forecast forecast = known.queries.forecast(command::Move{way});
    if (!forecast.refusal && !forecast.leaves_floor && contains(forecast.ends, to))
      steps.push_back({way, to, std::move(forecast), known.queries.peril(command::Move{way})});
  }
  return steps;
}

bool is_among(const std::vector<Hazard>& hazards, const Hazard& sought) {
  return std::ranges::any_of(hazards, [&](const Hazard& hazard) {
    return hazard.source == sought.source && hazard.terrain == sought.terrain;
  });
}

// Whether it gets where it is going, and into nothing but what the hero is in already.
bool is_sure(const Knowledge& known, const Sidestep& step, const Forecast& staying) {
  const Forecast& forecast = step.forecast;
  const std::vector<Hazard> underfoot =
      known.queries.hazards(known.view.hero.at, Protection::Lasting);
  const auto is_old = [&](const Hazard& hazard) { return is_among(underfoot, hazard); };
  return forecast.ends.size() == 1 && !forecast.ends_anywhere && !forecast.backfires &&
         !forecast.topples && !forecast.strands && !step.peril.deadly &&
         forecast.hero.damage.most <= staying.hero.damage.most &&
         std::ranges::all_of(forecast.hazards, is_old) &&
         std::ranges::all_of(step.peril.hazards, is_old);
}

// A cell that is clear now may not be when the turn is over, since clouds spread.
bool ends_clear(const Knowledge& known, const Sidestep& step) {
  return !pilot::is_harmful(known, step.to) && step.forecast.hazards.empty() &&
         step.peril.hazards.empty();
}

// Of several safe steps, those that cost least, and then those where nothing could catch fire.
std::string best_of(const Knowledge& known, const std::vector<Sidestep>& steps,
                    const Peril& staying) {
  const auto cost = [&](const Sidestep& step) {
    return std::pair(step.peril.damage, known.view.map.has_fuel(step.to));
  };
  const Sidestep& best = *std::ranges::min_element(steps, {}, cost);
  std::vector<std::string> ways;
  for (const Sidestep& step : steps) {
    if (cost(step) == cost(best)) ways.emplace_back(direction_name(step.way));
  }
  std::string advice = fmt::format("Step {}.", listed(ways, "or"));
  if (best.peril.damage > 0) advice += fmt::format(" You may still take {}.", best.peril.damage);
  if (cost(best).second && find_by(staying.hazards, &Hazard::source, HazardSource::Fire) != nullptr)
    advice += " Keep moving: that ground can burn.";
  return advice;
}

// Whether a way out may cross this cell as its `step`th: it holds nothing worse than what the hero
// is in already, and no attack lands on it that soon.
bool can_cross(const Knowledge& known, Point at, int step) {
  const View& view = known.view;
  if (!view.visible.has(at) || !view.map.can_stand_on(at) || view.monster_at(at) != nullptr)
    return false;
  const auto lands = [&](const WindupCell& mark) { return mark.at == at && mark.turns <= step; };
  const std::vector<Hazard> underfoot = known.queries.hazards(view.hero.at, Protection::Lasting);
  const auto is_no_worse = [&](const Hazard& there) {
    return there.source == HazardSource::Windup || is_among(underfoot, there);
  };
  return std::ranges::none_of(view.windups, lands) &&
         std::ranges::all_of(known.queries.hazards(at, Protection::Lasting), is_no_worse);
}

std::optional<std::string> longer_way(const Knowledge& known, std::vector<Sidestep> firsts) {
  struct Reached {
    Point at;
    int steps;
    Direction first;
  };
  const View& view = known.view;
  std::deque<Reached> frontier;
  BitGrid seen(view.map.size());
  seen.add(view.hero.at);
  const auto reach = [&](Reached cell) {
    if (seen.has(cell.at) || !can_cross(known, cell.at, cell.steps)) return;
    seen.add(cell.at);
    frontier.push_back(cell);
  };
  // Straight ways are the easiest to keep in mind.
  std::ranges::sort(firsts, {}, [&](const Sidestep& step) {
    return std::pair(distance_squared(view.hero.at, step.to), step.way);
  });
  for (const Sidestep& step : firsts) reach({step.to, 1, step.way});
  for (; !frontier.empty(); frontier.pop_front()) {
    const Reached cell = frontier.front();
    if (cell.steps > 1 && !pilot::is_harmful(known, cell.at)) {
      return fmt::format("Step {}, towards clear ground at {}.", direction_name(cell.first),
                         ui::position(view, cell.at));
    }
    reach({cell.at + offset(cell.first), cell.steps + 1, cell.first});
    for (const Point way : kEightWays) reach({cell.at + way, cell.steps + 1, cell.first});
  }
  return std::nullopt;
}

Danger worst_danger(const Sidestep& step) {
  Danger worst = Danger::None;
  for (const Hazard& hazard : step.forecast.hazards) worst = std::max(worst, hazard.danger);
  return worst;
}

std::string least_bad(const Knowledge& known, std::vector<Sidestep> steps, const Peril& staying) {
  std::erase_if(steps, [&](const Sidestep& step) {
    return pilot::is_harmful(known, step.to) || worst_danger(step) > Danger::Nuisance ||
           step.forecast.hero.killed || step.peril.deadly || step.peril.damage > staying.damage;
  });
  if (steps.empty()) return "No step is safe.";
  const Sidestep& best = *std::ranges::min_element(steps, {}, [](const Sidestep& step) {
    return std::tuple(!step.peril.hazards.empty(), step.peril.damage, worst_danger(step));
  });
  std::string risk = ui::risk_of(known, best.forecast);
  if (!best.peril.hazards.empty())
    risk = fmt::format("The {} may reach you there.",
                       hazard_word(known.catalogue, best.peril.hazards.front()));
  return fmt::format("No step is safe. The best is {}. {}", direction_name(best.way),
                     risk.empty() ? "You may not get clear." : risk);
}

}  // namespace

std::string way_out(const Knowledge& known, const Forecast& staying, const Peril& peril) {
  const std::vector<Sidestep> steps = sidesteps(known);
  std::vector<Sidestep> clear;
  std::vector<Sidestep> partway;
  for (const Sidestep& step : steps) {
    if (is_sure(known, step, staying)) (ends_clear(known, step) ? clear : partway).push_back(step);
  }
  if (!clear.empty()) return best_of(known, clear, peril);
  const std::optional<std::string> longer = longer_way(known, std::move(partway));
  return longer ? *longer : least_bad(known, steps, peril);
}

std::string hazard_word(const Catalogue& catalogue, const Hazard& hazard) {
  return hazard.terrain ? catalogue.terrains[*hazard.terrain].name
                        : std::string(name_of(hazard.source));
}

}  // namespace emberdeep::reader
