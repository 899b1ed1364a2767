#include "pilot/fight.hpp"

#include <algorithm>
#include <tuple>

#include "base/algorithms.hpp"
#include "pilot/caution.hpp"
#include "pilot/conditions.hpp"
#include "pilot/routes.hpp"
#include "spatial/distance_map.hpp"
#include "spatial/footprint.hpp"

namespace emberdeep::pilot {

constexpr int kLongestApproach = 2 * kMaxRadius;

bool is_plain_bolt(const AbilityEntry& entry) {
  return entry.aim.shape == Shape::Bolt && entry.aim.radius == 0 && !entry.needs_bow &&
         entry.purposes == EnumSet{Purpose::Harms};
}

std::optional<Command> strike(const Knowledge& known, const MonsterView& monster) {
  const View& view = known.view;
  const command::Attack blow{monster.at};
  const command::Fire shot{monster.at};
  const bool in_reach = known.allows(blow);
  const bool shoots_better =
      monster.shot && monster.shot->promise() > (in_reach ? monster.odds.promise() : 0);
  if (shoots_better && known.allows(shot) && has_clear_shot(view, {Shape::Bolt}, monster.at))
    return shot;
  return in_reach ? std::optional<Command>(blow) : std::nullopt;
}

std::optional<Command> close_in(const Knowledge& known, const MonsterView& monster) {
  const View& view = known.view;
  if (distance(view.hero.at, monster.at) == 1) return std::nullopt;
  const BitGrid ground = open_ground(known) - enemy_cells(view);
  return first_move(view, path_to(ground, view.hero.at, monster.at, kLongestApproach));
}

namespace {

// Odds made from a forecast, for a spell that needs no roll to hit, or a blow that may go astray.
Odds odds_of_harm(const Impact& impact) {
  const int hit =
      static_cast<int>(std::int64_t{impact.harmed.millionths} * Odds::kWays / Chance::kCertain);
  return {.miss = Odds::kWays - hit,
          .hit = hit,
          .least = impact.least_wound,
          .most = impact.damage.most};
}

Odds odds_of_blow(const Knowledge& known, const MonsterView& monster, const Command& blow) {
  if (!is_unsteady(known.view.hero, known.catalogue)) return monster.odds;
  const Forecast forecast = known.queries.forecast(blow);
  const Impact* impact = find_by(forecast.targets, &Impact::id, monster.id);
  return impact && forecast.stumbles ? odds_of_harm(*impact) : monster.odds;
}

bool can_close_in(const Knowledge& known) {
  const HeroView& hero = known.view.hero;
  return !is_unsteady(hero, known.catalogue) &&
         !is_kept_from(Activity::Melee, hero, known.catalogue);
}

std::optional<Attack> cast_bolt(const Knowledge& known, const MonsterView& monster) {
  const View& view = known.view;
  for (const AbilityView& ability : view.hero.abilities) {
    const AbilityEntry& entry = known.catalogue.abilities[ability.kind];
    const command::UseAbility spell{ability.kind, monster.at};
    // A fire spreads for longer than a forecast looks.
    const bool starts_fire = entry.fiery && view.map.has_fuel(monster.at);
    if (!is_plain_bolt(entry) || starts_fire || view.hero.exhaustion() > 0 ||
        !known.allows(spell) || !has_clear_shot(view, entry.aim, monster.at))
      continue;
    const Forecast forecast = known.queries.forecast(spell);
    const Impact* impact = find_by(forecast.targets, &Impact::id, monster.id);
    if (impact && impact->harmed && !forecast.is_risky())
      return Attack{Attack::Kind::Spell, impact->odds.value_or(odds_of_harm(*impact)), spell};
  }
  return std::nullopt;
}

// The range of the hero's bow or plain bolt, whichever is longer. 0 with neither.
int firing_range(const Knowledge& known) {
  const PackEntry* bow = known.view.equipped(Category::Bow);
  int range = bow && bow->item.kind ? known.catalogue.items[*bow->item.kind].range : 0;
  for (const AbilityView& ability : known.view.hero.abilities) {
    const AbilityEntry& entry = known.catalogue.abilities[ability.kind];
    if (is_plain_bolt(entry)) range = std::max(range, entry.aim.range);
  }
  return range;
}

// The cells that a monster which never moves could strike.
BitGrid rooted_reach(const Knowledge& known) {
  BitGrid cells(known.view.map.size());
  for (const MonsterView& monster : known.view.monsters) {
    if (!known.catalogue.monsters[monster.kind].rooted) continue;
    Rect{monster.at.x, monster.at.y, 1, 1}.grown(monster.reach).for_each([&](Point cell) {
      if (cells.size().contains(cell)) cells.add(cell);
    });
  }
  return cells;
}

// A step towards the nearest cell from which the monster could be shot, and would still be seen.
std::optional<Command> find_firing_line(const Knowledge& known, const MonsterView& monster) {
  const View& view = known.view;
  const int seen_from = view.glow.has(monster.at) ? kMaxRadius : view.hero.sight;
  const Aim aim{Shape::Bolt, std::min(firing_range(known), seen_from)};
  if (aim.range < 2) return std::nullopt;

  const BitGrid bodies = view.bodies();
  const BitGrid grasp = rooted_reach(known);
  const BitGrid ground = open_ground(known) - bodies - grasp;
  BitGrid posts(view.map.size());
  (LocalMask::disc(monster.at, aim.range) & LocalMask::cut_from(ground, monster.at))
      .for_each([&](Point cell) {
        if (distance(cell, monster.at) > 1 && view.map.is(cell, Layer::Clear) &&
            footprint(view.map.layer(Layer::Clear), bodies, aim, cell, monster.at).impact ==
                monster.at)
          posts.add(cell);
      });
  if (posts.has(view.hero.at)) return std::nullopt;
  // A hero who is within a rooted monster's reach may have to cross more of it to get out.
  const BitGrid way = grasp.has(view.hero.at) ? open_ground(known) - bodies : ground;
  return first_move(view, path_to_nearest(way, view.hero.at, posts, kLongestApproach));
}

std::optional<Command> move_against(const Knowledge& known, const MonsterView& monster) {
  const View& view = known.view;
  const bool is_rooted = known.catalogue.monsters[monster.kind].rooted;
  if (is_rooted && monster.threat.most > 0 && distance(monster.at, view.hero.at) <= monster.reach &&
      !is_kept_from(Activity::Step, view.hero, known.catalogue)) {
    if (std::optional<Command> step_back = find_firing_line(known, monster)) return step_back;
  }

  const std::optional<Attack> attack = attack_on(known, monster);
  if (!attack || !attack->command) return std::nullopt;
  // A shot would wake a sleeper, and waste the much harder blow of a sneak attack.
  const bool is_worth_stalking = attack->kind == Attack::Kind::Shot &&
                                 monster.mind == Mind::Asleep &&
                                 monster.odds.promise() > 2 * attack->odds.promise() &&
                                 !known.catalogue.monsters[monster.kind].bursts;
  if (const std::optional<Command> step =
          is_worth_stalking && can_close_in(known) ? close_in(known, monster) : std::nullopt)
    return step;
  const std::optional<Command> better =
      attack->kind == Attack::Kind::Blow ? breath_move(known, monster) : std::nullopt;
  return better ? better : attack->command;
}

std::optional<Command> approach(const Knowledge& known, const MonsterView& monster) {
  if (std::optional<Command> step = find_firing_line(known, monster)) return step;
  const std::optional<Command> step = close_in(known, monster);
  // The path keeps out of the reach of rooted monsters, unless the foe is one of them.
  const bool is_rooted = known.catalogue.monsters[monster.kind].rooted;
  const auto* move = step ? std::get_if<command::Move>(&*step) : nullptr;
  if (!move || is_rooted) return step;
  const BitGrid grasp = rooted_reach(known);
  if (!grasp.has(known.view.hero.at + offset(move->direction))) return step;
  const BitGrid ground = open_ground(known) - enemy_cells(known.view) - grasp;
  return first_move(known.view, path_to(ground, known.view.hero.at, monster.at, kLongestApproach));
}

}  // namespace

// The nearest comes first, except that a hunter comes before one that could be left alone, and
// one that bursts comes last.
std::vector<const MonsterView*> foes_in_order(const Catalogue& catalogue, const View& view) {
  std::vector<const MonsterView*> foes;
  foes.reserve(view.monsters.size());
  for (const MonsterView& monster : view.monsters) foes.push_back(&monster);
  std::ranges::sort(foes, {}, [&](const MonsterView* foe) {
    const MonsterEntry& entry = catalogue.monsters[foe->kind];
    const int steps = distance(foe->at, view.hero.at);
    const bool presses = foe->mind == Mind::Hunting && (!entry.rooted || steps <= foe->reach);
    return std::tuple(!presses && (entry.bursts || steps > 1), entry.bursts,
                      foe - view.monsters.data());
  });
  return foes;
}

Advice fighting_move(const Knowledge& known) {
  const View& view = known.view;
  if (is_winded(known)) return command::Wait{};
  for (const MonsterView* foe : foes_in_order(known.catalogue, view)) {
    if (const std::optional<Command> move = move_against(known, *foe)) return *move;
    if (!can_close_in(known)) return Halt{Reason::Impaired};
    if (const std::optional<Command> move = approach(known, *foe)) return *move;
  }
  return Halt{Reason::NoWay, view.monsters.front().at};
}

std::optional<Attack> attack_on(const Knowledge& known, const MonsterView& monster) {
  const Attack blow{Attack::Kind::Blow, monster.odds};
  if (!known.is_live()) return blow;
  if (std::optional<Attack> spell = cast_bolt(known, monster)) return spell;
  if (const std::optional<Command> command = strike(known, monster)) {
    return std::holds_alternative<command::Fire>(*command)
               ? Attack{Attack::Kind::Shot, *monster.shot, command}
               : Attack{blow.kind, odds_of_blow(known, monster, *command), command};
  }
  return firing_range(known) > 0 || !can_close_in(known) ? std::nullopt : std::optional(blow);
}

Advice auto_fight(const Knowledge& known) {
  const View& view = known.view;
  const HeroView& hero = view.hero;
  if (!known.free_to_act()) return Halt{Reason::Interrupted};
  if (view.monsters.empty()) return Halt{Reason::NoEnemy};
  if (is_marked(view, hero.at)) return Halt{Reason::TooDangerous};
  for (const MonsterView& monster : view.monsters) {
    const bool would_break = hero.exhaustion() > 0 && monster.stances.has(Stance::Heaving) &&
                             2 * monster.threat.most >= hero.hp &&
                             distance(monster.at, hero.at) <= monster.reach;
    if (would_break || monster.threat.most >= hero.hp)
      return Halt{Reason::TooDangerous, monster.at};
  }
  if (is_harmful(known, hero.at)) return Halt{Reason::Harmed};
  Advice advice = fighting_move(known);
  const auto* command = std::get_if<Command>(&advice);
  if (command && could_kill(known, *command)) return Halt{Reason::TooDangerous};
  return advice;
}

}  // namespace emberdeep::pilot
