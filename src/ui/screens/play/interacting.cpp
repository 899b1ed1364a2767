#include "ui/screens/play/interacting.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/describe/names.hpp"
#include "ui/describe/places.hpp"
#include "ui/describe/refusals.hpp"
#include "ui/describe/warnings.hpp"
#include "ui/screens/common/confirm.hpp"
#include "ui/screens/common/menu.hpp"
#include "ui/screens/play/actions.hpp"
#include "ui/screens/play/ember.hpp"

namespace emberdeep::ui {
namespace {

const TerrainEntry& terrain_at(const Knowledge& known, Point cell) {
  return known.catalogue.terrains[known.view.map.terrain(cell)];
}

}  // namespace

bool is_usable(const Knowledge& known, Point cell) {
  const View& view = known.view;
  if (!view.map.contains(cell)) return false;
  return shrine_at(view, cell) != nullptr || prize_at(view, cell) != nullptr ||
         !terrain_at(known, cell).use.empty() || known.allows(command::Interact{cell});
}

std::vector<Point> usable_cells(const Knowledge& known) {
  std::vector<Point> cells;
  for (const Point way : kEightWays) {
    if (is_usable(known, known.view.hero.at + way)) cells.push_back(known.view.hero.at + way);
  }
  const auto is_refused = [&](Point cell) { return !known.allows(command::Interact{cell}); };
  if (!std::ranges::all_of(cells, is_refused)) std::erase_if(cells, is_refused);
  return cells;
}

std::string interaction_text(const Knowledge& known, Point cell) {
  if (shrine_at(known.view, cell) != nullptr) return "trade at " + ground_name(known, cell);
  if (prize_at(known.view, cell) != nullptr) return "take " + cell_name(known, cell);
  const TerrainEntry& terrain = terrain_at(known, cell);
  return terrain.use.empty() ? "touch " + ground_name(known, cell) : use_text(terrain);
}

Response interact(const Knowledge& known) {
  const std::vector<Point> cells = usable_cells(known);
  if (cells.empty()) {
    if (known.view.hero.has_ember) return pick_ending(known);
    const FixtureView* shrine = shrine_in(known.view);
    if (shrine == nullptr) return decline("There is nothing beside you to use.");
    return set_off(pilot::goal::Journey{known.view.depth, shrine->at});
  }
  // This key also travels to the shrine, so ask before it spends oil or takes a prize instead.
  if (cells.size() == 1 &&
      (prize_at(known.view, cells.front()) != nullptr || shrine_in(known.view) != nullptr))
    return bump_into(known, cells.front());
  if (cells.size() == 1) return attempt(known, command::Interact{cells.front()});
  Menu menu{.title = "Do what?"};
  for (const Point cell : cells) {
    const command::Interact command{cell};
    menu.items.push_back({.key = letter_key(count_of(menu.items)),
                          .label = {plain(capitalised(interaction_text(known, cell))),
                                    quiet(", " + position(known.view, cell))},
                          .handler = attempting(command),
                          .refusal = refusal_of(known, command)});
  }
  return show(menu_screen(std::move(menu)));
}

Response bump_into(const Knowledge& known, Point cell) {
  const command::Interact command{cell};
  const bool is_prize = prize_at(known.view, cell) != nullptr;
  if (!known.allows(command) || is_irrevocable(known, command) ||
      (!is_prize && terrain_at(known, cell).use_oil <= 0))
    return attempt(known, command);
  std::string question = capitalised(interaction_text(known, cell)) + "?";
  if (is_prize) question += " The vault gives only one prize.";
  if (const Forecast forecast = known.queries.forecast(command); forecast.is_risky())
    question += " " + risk_of(known, forecast);
  return confirm_command(std::move(question), command, {.cursor = cell});
}

}  // namespace emberdeep::ui
