// The bot's most urgent instincts: getting off harmful ground, and using what it has to stay alive.

#include "pilot/bot/instincts.hpp"
#include "pilot/conditions.hpp"
#include "pilot/routes.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep::pilot {
namespace {

// An unknown potion is likelier to help than to harm, and nothing is worse than dying with it.
Idea gamble(const Situation& now) {
  for (const PackEntry& carried : now.view.pack) {
    const command::Use use{carried.slot};
    if (!carried.item.kind && now.allows(use)) return use;
  }
  return std::nullopt;
}

// The cells in view that a fire is about to spread to.
BitGrid about_to_burn(const View& view) {
  BitGrid cells(view.map.size());
  (LocalMask::cut_from(view.map.layer(Layer::Restless), view.hero.at) & view.visible)
      .for_each([&](Point flame) {
        if (view.map[flame].fire == 0) return;
        LocalMask::disc(flame, 1).for_each([&](Point cell) {
          if (view.map.contains(cell) && view.map.has_fuel(cell)) cells.add(cell);
        });
      });
  return cells;
}

}  // namespace

Idea step_out_of_danger(const Situation& now) {
  constexpr int kFarthestRefuge = 4;
  const View& view = now.view;
  const Point here = now.hero.at;
  const bool in_danger =
      is_harmful(now, here) || (view.map.has_fuel(here) && about_to_burn(view).has(here));
  if (!in_danger || is_kept_from(Activity::Step, now.hero, now.catalogue)) return std::nullopt;
  if (now.health_below(25) && !is_marked(view, here)) {
    if (const Idea heal = drink_when_low(now)) return heal;
  }
  // A bot that is overdue stops avoiding gas and marks, or it might never get past their source.
  if (now.overdue) return std::nullopt;
  // In a lasting hazard with nobody about, the bot is crossing it on purpose.
  const bool lasting =
      view.map[here].gas == Tile::kLingeringGas ||
      std::ranges::any_of(now.queries.hazards(here, now.protection), [](const Hazard& hazard) {
        return hazard.source == HazardSource::Terrain && hazard.danger == Danger::Wounds;
      });
  if (lasting && now.hunters.empty() && !is_marked(view, here)) {
    const Idea errand = work_at_vault(now);
    const Command onward = errand ? *errand : press_on(now);
    if (std::holds_alternative<command::Move>(onward)) return onward;
  }

  const BitGrid bodies = enemy_cells(view);
  BitGrid refuges = open_ground(now) & view.map.layer(Layer::Clear);
  refuges -= bodies | about_to_burn(view);
  // Best is a cell from which the fight can go on.
  const BitGrid beside_foes = refuges & bodies.grown();
  if (const Idea move = first_move(view, path_to_nearest(refuges, here, beside_foes, 1)))
    return move;

  BitGrid passable = open_ground(now, Danger::Nuisance);
  for (const WindupCell& mark : view.windups) {
    if (!view.map.is_hazardous(mark.at) && view.map.is(mark.at, Layer::Walkable))
      passable.add(mark.at);
  }
  if (const Idea move =
          first_move(view, path_to_nearest(passable - bodies, here, refuges, kFarthestRefuge)))
    return move;
  if (!is_harmful(now, here)) return std::nullopt;
  return first_move(view,
                    path_to_nearest(open_ground(now, Danger::Wounds) - bodies, here, refuges));
}

Idea drink_when_low(const Situation& now) {
  return now.health_below(33) && !now.catalogue.any_of(now.hero.statuses, &StatusEntry::heals)
             ? now.consume(Purpose::Heals)
             : std::nullopt;
}

Idea save_own_life(const Situation& now) {
  const HeroView& hero = now.hero;
  // The damage still to come from statuses. Half is added for the part that grows with health.
  int festering = 0;
  for (const auto& [kind, turns] : hero.statuses)
    festering += std::min(turns, 6) * (3 * now.catalogue.statuses[kind].damage / 2);
  const int danger = now.worst_turn + std::min(festering, 6);
  const bool desperate = hero.hp <= danger && now.health_below(50);
  const bool failing = !now.hunters.empty() && now.health_below(26);
  if (!desperate && !failing) return std::nullopt;

  if (!now.catalogue.any_of(hero.statuses, &StatusEntry::heals)) {
    if (const Idea heal = now.consume(Purpose::Heals)) return heal;
  }
  if (!desperate || now.hunters.empty()) return std::nullopt;
  for (const Purpose purpose : {Purpose::Escapes, Purpose::Heals}) {
    if (const Idea way_out = now.consume(purpose)) return way_out;
  }
  const Idea leap = leap_away(now);
  return leap ? leap : gamble(now);
}

}  // namespace emberdeep::pilot
