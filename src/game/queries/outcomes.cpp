#include "game/queries/outcomes.hpp"

#include <algorithm>
#include <cmath>

#include "base/algorithms.hpp"
#include "game/terrain/danger.hpp"

namespace emberdeep {
namespace {

void add_once(auto& list, const auto& value) {
  if (!contains(list, value)) list.push_back(value);
}

bool was_told(const Events& events, event::Notice notice) {
  return std::ranges::any_of(events, [&](const Event& happened) {
    const auto* noted = std::get_if<event::Noted>(&happened);
    return noted && noted->what == notice;
  });
}

}  // namespace

int damage_to_hero(const Events& events) {
  int total = 0;
  for (const Event& happened : events) {
    if (const auto* hurt = std::get_if<event::Hurt>(&happened); hurt && hurt->who.is_hero())
      total += hurt->damage;
    const auto* blow = std::get_if<event::Attacked>(&happened);
    if (blow && blow->target.is_hero() && blow->outcome == Outcome::Hit) total += blow->damage;
  }
  return total;
}

Outcomes::Outcomes(const World& before, Forecast& forecast) : before_(before), forecast_(forecast) {
  forecast.hero = {kHeroId, before.hero.at};
  for (const Creature& monster : before.floor.monsters)
    forecast.targets.push_back({monster.id, monster.at});
}

void Outcomes::widen(Range& range, int value) const {
  range = first_play_ ? Range{value, value}
                      : Range{std::min(range.least, value), std::max(range.most, value)};
}

void Outcomes::note(CreatureId id, Measure measure, StatusKind status) {
  add_once(happened_, Key{id, measure, status});
  add_once(happened_, Key{id, Measure::Affected, {}});
}

// `now` is null for one that is dead.
void Outcomes::compare(const Creature& was, const Creature* now, int damage) {
  if (damage > 0) note(was.id, Measure::Harmed);
  if (!now) {
    note(was.id, Measure::Killed);
    return;
  }
  if (now->at != was.at) note(was.id, Measure::Moved);
  for (const auto& [kind, turns] : now->statuses) {
    if (turns > was.statuses[kind]) note(was.id, Measure::Status, kind);
  }
}

void Outcomes::see_attack(const event::Attacked& attack) {
  Impact* impact = find_by(forecast_.targets, &Impact::id, attack.target.id);
  if (!attack.by.is_hero() || !impact) return;
  // The odds are those of the first blow, should a command strike one creature twice.
  const auto is_blow_at_it = [&](const Key& key) {
    return std::get<CreatureId>(key) == impact->id && std::get<Measure>(key) <= Measure::Hit;
  };
  if (std::ranges::any_of(happened_, is_blow_at_it)) return;

  happened_.emplace_back(impact->id, static_cast<Measure>(attack.outcome), StatusKind{});
  if (!impact->odds) impact->odds.emplace();
  if (attack.outcome != Outcome::Hit) return;
  Odds& odds = *impact->odds;
  odds.least = odds.most == 0 ? attack.damage : std::min(odds.least, attack.damage);
  odds.most = std::max(odds.most, attack.damage);
}

void Outcomes::see_action(const Turn& turn) {
  const World& world = turn.world;
  widen(forecast_.fatigue, world.hero.fatigue - before_.hero.fatigue);
  for (const Event& happened : turn.events) {
    if (const auto* attack = std::get_if<event::Attacked>(&happened)) see_attack(*attack);
  }
  // Time changes every creature a little, so this is when to see which the command itself touched.
  for (const Creature& was : before_.floor.monsters) {
    const Creature* now = monster_with(world, was.id);
    if (!now) continue;
    compare(was, now, was.hp - now->hp);
    if (now->kind != was.kind || now->hp != was.hp || now->fatigue != was.fatigue ||
        now->energy != was.energy || now->statuses != was.statuses)
      note(was.id, Measure::Affected);
    if (now->unaware() && now->brain.mind != was.brain.mind && now->energy < was.energy)
      note(was.id, Measure::Lulled);
  }
  forecast_.topples |= was_told(turn.events, event::Notice::BrazierToppled);
  if (world.ending) forecast_.ending = world.ending;
  if (world.inventory.lantern_at != before_.inventory.lantern_at)
    forecast_.lantern_at = world.inventory.lantern_at;
}

void Outcomes::see_end(const Turn& turn, double chance) {
  const World& world = turn.world;
  const Creature& hero = world.hero;
  const int suffered = damage_to_hero(turn.events);
  compare(before_.hero, hero.alive() ? &hero : nullptr, suffered);
  widen(forecast_.hero.damage, suffered);
  for (std::size_t i = 0; i < forecast_.targets.size(); ++i) {
    const Creature& was = before_.floor.monsters[i];
    const Creature* now = monster_with(world, was.id);
    const int damage = std::max(0, was.hp - (now ? now->hp : 0));
    compare(was, now, damage);
    Impact& impact = forecast_.targets[i];
    widen(impact.damage, damage);
    if (damage > 0 && (impact.least_wound == 0 || damage < impact.least_wound))
      impact.least_wound = damage;
  }
  const int spent = before_.inventory.oil - world.inventory.oil;
  widen(forecast_.oil, spent);
  const int in_doubt = (world.inventory.burnt + turn.mishaps.oil_in_doubt) / FlameDef::kWholeOil;
  forecast_.oil.most =
      std::max(forecast_.oil.most, spent + std::min(in_doubt, world.inventory.oil));

  if (!turn.left_floor && !turn.mishaps.teleported) add_once(forecast_.ends, hero.at);
  for (const Hazard& hazard : turn.mishaps.hazards) add_once(forecast_.hazards, hazard);
  // Gas drifts after the hero has breathed, so the turn may end in gas that has done nothing yet.
  if (!turn.left_floor && !turn.mishaps.teleported && world.floor.map[hero.at].gas > 0) {
    const Danger danger = cloud_danger_to(world, hero, Element::Poison);
    if (danger != Danger::None)
      add_once(forecast_.hazards, Hazard{hero.at, HazardSource::Gas, danger});
  }
  forecast_.leaves_floor |= turn.left_floor;
  // A slide may carry the hero into ground never seen, and who knows how far.
  const bool into_the_dark = !before_.floor.memory.is(hero.at, Layer::Known);
  forecast_.ends_anywhere |= turn.mishaps.teleported || into_the_dark;
  forecast_.exact &= !into_the_dark || turn.mishaps.teleported;
  forecast_.backfires |= turn.mishaps.backfired;
  forecast_.douses |=
      world.inventory.lantern == Lantern::Out && before_.inventory.lantern != Lantern::Out;

  for (const Key& key : std::exchange(happened_, {})) sums_[key] += chance;
  total_ += chance;
  first_play_ = false;
}

void Outcomes::settle_chances(std::optional<CreatureId> only) {
  for (const auto& [key, sum] : sums_) {
    const auto [id, measure, status] = key;
    Impact& impact = id == kHeroId ? forecast_.hero : *find_by(forecast_.targets, &Impact::id, id);
    // Plays that focus on another creature show what is possible for this one, but not how likely.
    const bool counts = only.value_or(id) == id;
    const Chance chance{
        counts ? std::max(1, static_cast<int>(std::lround(sum / total_ * Chance::kCertain))) : 1};
    const auto raise = [&](Chance& known) { known = std::max(known, chance); };
    if (measure == Measure::Affected) raise(impact.affected);
    if (measure == Measure::Harmed) raise(impact.harmed);
    if (measure == Measure::Killed) raise(impact.killed);
    if (measure == Measure::Moved) raise(impact.moved);
    if (measure == Measure::Lulled) raise(impact.lulled);
    if (measure == Measure::Status)
      impact.statuses.set(status, std::max(impact.statuses[status], chance));
  }

  for (Impact& impact : forecast_.targets) {
    const auto sum_of = [&](Measure measure) { return sums_[{impact.id, measure, {}}]; };
    if (!impact.odds || only.value_or(impact.id) != impact.id) continue;
    const double blows = sum_of(Measure::Miss) + sum_of(Measure::Dodge) + sum_of(Measure::Hit);
    if (blows == 0) continue;
    Odds& odds = *impact.odds;
    odds.miss = static_cast<int>(std::lround(sum_of(Measure::Miss) / blows * Odds::kWays));
    odds.hit = static_cast<int>(std::lround(sum_of(Measure::Hit) / blows * Odds::kWays));
    odds.dodge = std::max(0, Odds::kWays - odds.miss - odds.hit);
  }
  forget_chances();
}

void Outcomes::finish() {
  std::erase_if(forecast_.targets, [&](const Impact& impact) {
    return !impact.affected && !impact.odds && !contains(forecast_.area, impact.at);
  });
  std::ranges::sort(forecast_.targets, {}, &Impact::id);
  std::ranges::sort(forecast_.ends);
  // Where luck decides the place, a play that was not tried may end in another.
  forecast_.ends_anywhere |= !forecast_.exact && forecast_.ends.size() > 1;
}

}  // namespace emberdeep
