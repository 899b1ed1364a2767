#include "pilot/errand.hpp"

#include "base/algorithms.hpp"
#include "pilot/caution.hpp"
#include "pilot/goals.hpp"
#include "pilot/routes.hpp"

namespace emberdeep::pilot {
namespace {

// The lantern is relit as it was, except that a high flame costs too much oil to walk by.
command::SetFlame relighting(const HeroView& hero) {
  return {std::min(hero.last_flame, Flame::Open)};
}

std::optional<Point> threshold_crossed(const View& view, const Command& command) {
  const auto* move = std::get_if<command::Move>(&command);
  if (!move) return std::nullopt;
  const Point next = view.hero.at + offset(move->direction);
  const Room* room = unentered_room_at(view, next);
  return room && !room->area.contains(view.hero.at) ? std::optional(next) : std::nullopt;
}

const MonsterView* monster_walked_into(const View& view, const Advice& advice) {
  const auto* command = std::get_if<Command>(&advice);
  const auto* move = command ? std::get_if<command::Move>(command) : nullptr;
  return move ? view.monster_at(view.hero.at + offset(move->direction)) : nullptr;
}

// Waiting has a limit, since a mod can make fatigue that never fades, or a cloud that never clears.
constexpr int kMostPauses = 20;

}  // namespace

Errand::Errand(Goal goal) : goal_(goal) {
  const auto* explore = std::get_if<goal::Explore>(&goal_);
  resting_ = explore ? explore->rests_first : std::holds_alternative<goal::Rest>(goal_);
  has_set_off_ = explore && explore->is_under_way;
}

bool Errand::is_in_flight(const View& view) const {
  return view.hero.has_ember && (std::holds_alternative<goal::Stairs>(goal_) ||
                                 std::holds_alternative<goal::Journey>(goal_));
}

Task Errand::task(const View& view) const {
  const auto* explore = std::get_if<goal::Explore>(&goal_);
  return {.exploring = explore ? &explore->pickup : nullptr,
          .roams = explore && explore->roams,
          .rests = resting_,
          .flees = is_in_flight(view),
          .takes_stairs = std::holds_alternative<goal::Journey>(goal_),
          .still_monsters = still_.all()};
}

bool Errand::goes_in_circles(const View& view) {
  constexpr int kMostVisits = 3;
  const std::pair known(view.map.layer(Layer::Known).count(), count_of(view.items));
  if (std::exchange(cells_and_items_known_, known) != known) trail_.clear();
  if (trail_.empty() || trail_.back() != view.hero.at) trail_.push_back(view.hero.at);
  return std::ranges::count(trail_, view.hero.at) > kMostVisits;
}

// A lantern that has gone out is relit, but only once in each cell, since some terrain puts it out.
bool Errand::relights(const Knowledge& known) {
  const HeroView& hero = known.view.hero;
  const command::SetFlame light = relighting(hero);
  if (hero.lantern != Lantern::Out || relit_at_ == hero.at || !known.allows(light) ||
      objection_to(known, light))
    return false;
  relit_at_ = hero.at;
  return true;
}

// Gives nothing when a rest before exploring is over, so that the exploring can begin.
std::optional<Advice> Errand::rest(const Knowledge& known) {
  const HeroView& hero = known.view.hero;
  const command::SetFlame healing{std::min(hero.healing_flame.value_or(Flame::Open), Flame::Open)};
  if (!flame_before_rest_ && hero.hp < hero.max_hp && hero.healing_flame &&
      healing.to != hero.flame && known.allows(healing)) {
    flame_before_rest_ = hero.flame;
    return healing;
  }

  Advice advice = pursue(goal::Rest{}, known);
  if (std::holds_alternative<Command>(advice)) return advice;
  if (flame_before_rest_ && known.allows(command::SetFlame{*flame_before_rest_}))
    return command::SetFlame{*flame_before_rest_};
  if (std::holds_alternative<goal::Rest>(goal_)) return advice;
  resting_ = false;
  return std::nullopt;
}

bool Errand::catches_breath(const HeroView& hero) {
  const auto* explore = std::get_if<goal::Explore>(&goal_);
  return explore && explore->roams && 2 * hero.fatigue > hero.stamina && pauses_++ < kMostPauses;
}

// The next step, by a route that keeps a cell clear of rooted and sleeping monsters. If there is
// none, it passes beside them, and failing that it walks up to one.
Advice Errand::walk_on(const Knowledge& known) {
  const auto step = [&](const Knowledge& as_if) {
    return match(
        goal_, [&](const goal::Run& run) { return run_on(run, as_if, came_from_); },
        [](const goal::Fight& /*fight*/) { return Advice(Halt{Reason::Interrupted}); },
        [&](const auto& other) { return pursue(other, as_if); });
  };
  const bool flees = is_in_flight(known.view);
  if ((still_.all().empty() && !flees) || std::holds_alternative<goal::Run>(goal_))
    return step(known);

  BitGrid bodies = flees ? enemy_cells(known.view) : BitGrid(known.view.map.size());
  for (const MonsterView& monster : still_.all()) bodies.add(monster.at);
  // There is no detour when fleeing, or when fetching a lantern that may lie beside a sleeper.
  const BitGrid berth = flees || known.view.hero.lantern_at ? bodies : bodies.grown();
  for (BitGrid shunned : {berth, bodies}) {
    shunned.remove(known.view.hero.at);
    Knowledge wary = known;
    wary.shunned = &shunned;
    if (Advice advice = step(wary); std::holds_alternative<Command>(advice)) return advice;
  }
  View recalled = known.view;
  append(recalled.monsters, still_.all());
  return step({known.catalogue, recalled, known.queries, known.protection});
}

Advice Errand::advise(const Knowledge& known) {
  if (std::optional<Advice> advice = resting_ ? rest(known) : std::nullopt) return *advice;
  if (catches_breath(known.view.hero)) return command::Wait{};
  Advice advice = walk_on(known);
  if (const MonsterView* blocker = monster_walked_into(known.view, advice))
    return Halt{Reason::InTheWay, blocker->at};
  return advice;
}

Advice Errand::next(const Knowledge& known) {
  if (pending_halt_) return *pending_halt_;
  Advice advice = decide(known);
  // Turning the flame down takes no time, so even a rest that is cut short puts it back.
  const auto* halt = std::get_if<Halt>(&advice);
  if (!halt || !resting_ || !flame_before_rest_ || *flame_before_rest_ >= known.view.hero.flame)
    return advice;
  const command::SetFlame dim{*flame_before_rest_};
  if (!known.allows(dim)) return advice;
  pending_halt_ = *halt;
  return dim;
}

Advice Errand::decide(const Knowledge& known) {
  if (std::holds_alternative<goal::Fight>(goal_)) {
    Advice advice = bout_.next(known);
    const bool is_lost = std::holds_alternative<Command>(advice) && goes_in_circles(known.view);
    return is_lost ? Halt{Reason::Decision} : advice;
  }
  if (const std::optional<Halt> halt = lookout_.reason_to_halt(known, task(known.view)))
    return *halt;
  if (goes_in_circles(known.view))
    return Halt{std::holds_alternative<goal::Explore>(goal_) ? Reason::Decision : Reason::NoWay};
  if (lookout_.is_first_turn()) still_ = {known.view.depth, known.recalled};
  still_.note(known);
  lookout_.remember(known, task(known.view));
  if (relights(known)) return relighting(known.view.hero);

  Advice advice = advise(known);
  const auto* command = std::get_if<Command>(&advice);
  // A player who starts exploring at the door of a guarded room means to go in. So a threshold
  // halts the errand only once the hero has moved, and opening the door is not a move.
  has_set_off_ = has_set_off_ || (came_from_ && came_from_ != known.view.hero.at);
  came_from_ = known.view.hero.at;
  if (command && has_set_off_ && std::holds_alternative<goal::Explore>(goal_)) {
    if (const std::optional<Point> cell = threshold_crossed(known.view, *command))
      return Halt{Reason::Threshold, cell};
  }
  const std::optional<Halt> halt = command ? objection_to(known, *command) : std::nullopt;
  if (!halt) return advice;
  const bool is_passing = halt->hazard && (halt->hazard->source == HazardSource::Gas ||
                                           halt->hazard->source == HazardSource::Fire);
  if (is_passing && pauses_++ < kMostPauses && !objection_to(known, command::Wait{}))
    return command::Wait{};
  return *halt;
}

}  // namespace emberdeep::pilot
