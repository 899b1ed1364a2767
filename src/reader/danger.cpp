#include "reader/danger.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "pilot/caution.hpp"
#include "pilot/routes.hpp"
#include "reader/escape.hpp"
#include "reader/phrase.hpp"

namespace emberdeep::reader {
namespace {

// Why the hero should not stay in this cell, a sentence for each reason.
std::vector<std::string> reasons_to_move(const Knowledge& known, const Forecast& staying) {
  const View& view = known.view;
  const Catalogue& catalogue = known.catalogue;
  std::vector<std::string> reasons;
  std::vector<int> turns;
  for (const WindupCell& mark : view.windups) {
    if (mark.at == view.hero.at) turns.push_back(mark.turns);
  }
  if (!turns.empty())
    reasons.push_back(
        fmt::format("An attack lands on you in {}!", counted(std::ranges::min(turns), "turn")));

  std::vector<std::string> named;
  const auto is_news = [&](const Hazard& hazard) {
    const std::string name = hazard_word(catalogue, hazard);
    if (hazard.source == HazardSource::Windup || contains(named, name)) return false;
    named.push_back(name);
    return true;
  };
  const bool floats = catalogue.any_of(view.hero.statuses, &StatusEntry::lifts);
  for (const Hazard& hazard : known.queries.hazards(view.hero.at, Protection::Lasting)) {
    if (hazard.is_lasting() && is_news(hazard))
      reasons.push_back(fmt::format("You are {} {}!", floats && hazard.terrain ? "over the" : "in",
                                    named.back()));
  }
  for (const Hazard& hazard : staying.hazards) {
    if (is_news(hazard))
      reasons.push_back(fmt::format("The {} may reach you this turn!", named.back()));
  }
  return reasons;
}

std::vector<std::string> sides_where(const View& view, auto is_so) {
  std::vector<std::string> sides;
  for (const Direction way : kAll<Direction>) {
    const Point at = view.hero.at + offset(way);
    if (view.visible.has(at) && view.map.can_stand_on(at) && is_so(at))
      sides.emplace_back(direction_name(way));
  }
  return sides;
}

std::string marks_nearby(const View& view) {
  if (view.windups.empty() || pilot::is_marked(view, view.hero.at)) return "";
  const auto sides = sides_where(view, [&](Point at) { return pilot::is_marked(view, at); });
  if (sides.empty()) return "An attack is about to land, clear of you.";
  return fmt::format("An attack is about to land beside you: {}.", listed(sides));
}

std::string cloud_nearby(const Knowledge& known, HazardSource cloud, std::uint8_t Tile::* turns) {
  const View& view = known.view;
  if (view.map[view.hero.at].*turns > 0) {
    const std::vector<Hazard> hazards = known.queries.hazards(view.hero.at, Protection::Lasting);
    if (find_by(hazards, &Hazard::source, cloud) != nullptr) return "";
    return fmt::format("You are in {}, which does you no harm.", name_of(cloud));
  }
  const auto sides = sides_where(view, [&](Point at) { return view.map[at].*turns > 0; });
  if (sides.empty()) return "";
  return fmt::format("{} beside you: {}.", capitalised(name_of(cloud)), listed(sides));
}

}  // namespace

Lines Dangers::all() const {
  Lines lines = pressing;
  append(lines, nearby);
  return lines;
}

Dangers dangers(const Knowledge& known) {
  if (!known.in_play() || !known.free_to_act()) return {};
  Dangers found;
  const Forecast staying = known.queries.forecast(command::Wait{});
  const Peril peril = known.queries.peril(command::Wait{});
  if (const std::vector<std::string> reasons = reasons_to_move(known, staying); !reasons.empty())
    found.pressing.push_back(joined(reasons, " ") + " " + way_out(known, staying, peril));
  if (pilot::is_deadly(peril, staying)) {
    found.pressing.emplace_back("You could die this turn!");
  } else if (pilot::one_blow_could_kill(known.view)) {
    found.pressing.emplace_back("One hit could kill you!");
  }
  found.nearby = {marks_nearby(known.view), cloud_nearby(known, HazardSource::Fire, &Tile::fire),
                  cloud_nearby(known, HazardSource::Gas, &Tile::gas)};
  std::erase(found.nearby, "");
  return found;
}

bool stands_in_harm(const Knowledge& known) {
  return known.in_play() && pilot::is_harmful(known, known.view.hero.at);
}

}  // namespace emberdeep::reader
