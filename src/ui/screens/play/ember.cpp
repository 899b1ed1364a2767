#include "ui/screens/play/ember.hpp"

#include <fmt/format.h>

#include <ranges>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "pilot/routes.hpp"
#include "ui/describe/ember.hpp"
#include "ui/describe/names.hpp"
#include "ui/scene/icons.hpp"
#include "ui/screens/common/menu.hpp"
#include "ui/screens/play/targeting.hpp"

namespace emberdeep::ui {
namespace {

bool lands_on(const Knowledge& known, Point cell) {
  const command::ThrowEmber toss{cell};
  return known.allows(toss) && known.queries.forecast(toss).lantern_at == cell;
}

// The longest throws in the eight directions.
std::vector<Point> farthest_landings(const Knowledge& known) {
  std::vector<Point> cells;
  for (const Point way : kEightWays) {
    for (int steps = known.catalogue.ember_range; steps > 1; --steps) {
      const Point cell = known.view.hero.at + way * steps;
      if (!known.view.map.is(cell, Layer::Walkable) || !lands_on(known, cell)) continue;
      cells.push_back(cell);
      break;
    }
  }
  return cells;
}

// The longest throw along the way out, short of the way out itself.
std::optional<Point> landing_ahead(const Knowledge& known, Point exit) {
  const std::vector<Point> route = pilot::safe_route(known, exit);
  for (const Point cell : route | std::views::reverse) {
    if (cell != exit && lands_on(known, cell)) return cell;
  }
  return std::nullopt;
}

// The way out comes last, since a throw there ends the run.
void add_landings(Shot& shot, const Knowledge& known) {
  const std::optional<Point> exit = known.view.map.find(Terrain::Exit);
  if (const std::optional<Point> ahead = exit ? landing_ahead(known, *exit) : std::nullopt) {
    shot.places = {*ahead};
    shot.first_place = "That is on your way out.";
  }
  for (const Point cell : farthest_landings(known)) {
    if (cell != exit && !contains(shot.places, cell)) shot.places.push_back(cell);
  }
  if (exit && lands_on(known, *exit)) shot.places.push_back(*exit);
}

}  // namespace

Response throw_ember(const Knowledge& known) {
  // A throw at the hero's own cell is always refused. Any reason but "too close" would hold for
  // every target, so the throw is sent as it is, for the rules to explain.
  const command::ThrowEmber unaimed{known.view.hero.at};
  if (!refuses(known, unaimed, Refusal::TooClose)) return carry_out(unaimed);
  Shot shot{.title = "Throw the Ember",
            .command = [](Point at) { return command::ThrowEmber{at}; },
            .repeat_key = Action::ThrowEmber,
            .seeks_enemies = false,
            .about = fmt::format("It flies up to {}, and draws off all that you are not fighting.",
                                 counted(known.catalogue.ember_range, "step"))};
  add_landings(shot, known);
  return take_aim(known.view, std::move(shot));
}

Response pick_ending(const Knowledge& known) {
  const View& view = known.view;
  Menu menu{.title = "Take the Ember where?",
            .preface = {{quiet("You walk there, and are asked before the run ends.")}},
            .cards = true,
            .form = Form::Choice};
  const auto add = [&](Point cell, const std::string& summary, const pilot::Goal& goal) {
    menu.items.push_back({letter_key(count_of(menu.items)),
                          {toned(capitalised(ground_name(known, cell)), Tone::Notable),
                           quiet(", " + position(view, cell))},
                          [goal](const Context& /*now*/) { return set_off(goal); },
                          {{plain(summary)}}});
    menu.items.back().face = {ground_icon(known, cell),
                              capitalised(ground_name(known, cell)),
                              {quiet(position(view, cell))},
                              Hue::Orange};
  };
  if (const std::optional<Point> exit = view.map.find(Terrain::Exit))
    add(*exit, "You can carry the Ember out. It wins the run.", pilot::goal::Stairs{false});
  for (const Point site : ending_sites(known))
    add(site, site_summary(known, site), pilot::goal::Journey{view.depth, site});
  return menu.items.empty() ? decline("You know of nowhere to take the Ember.")
                            : show(menu_screen(std::move(menu)));
}

}  // namespace emberdeep::ui
