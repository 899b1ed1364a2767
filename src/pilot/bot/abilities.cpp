// When the bot uses an ability or an item in a fight, and where it aims it.

#include "pilot/bot/instincts.hpp"
#include "pilot/conditions.hpp"
#include "pilot/routes.hpp"

namespace emberdeep::pilot {
namespace {

bool is_offensive(EnumSet<Purpose> purposes) {
  return purposes.has(Purpose::Harms) || purposes.has(Purpose::Hinders) ||
         purposes.has(Purpose::Repels);
}

// Where to aim something at a foe, if it would help at all.
std::optional<Point> aim_at(const Situation& now, EnumSet<Purpose> purposes, Aim aim,
                            const MonsterView& foe) {
  const View& view = now.view;
  const bool harms = purposes.has(Purpose::Harms);
  if (!is_offensive(purposes) || (aim.shape == Shape::Self && aim.radius == 0)) return std::nullopt;
  if (!harms && (is_impaired(foe, now.catalogue) || now.catalogue.monsters[foe.kind].boss))
    return std::nullopt;
  // Blasts tend to start fires, and on moss the fire comes back.
  if (view.map.has_fuel(foe.at) && harms && aim.shape != Shape::Self &&
      distance(foe.at, now.hero.at) <= 2)
    return std::nullopt;
  if (aim.shape == Shape::Nearest && &foe != view.monsters.data()) return std::nullopt;
  if (aim.shape == Shape::Nearest || has_clear_shot(view, aim, foe.at)) return foe.at;
  if (aim.shape != Shape::Spot || aim.radius == 0) return std::nullopt;

  // A burst can be set off behind a foe that is too close.
  for (const Point cell : LocalMask::disc(foe.at, aim.radius).points()) {
    if (has_clear_shot(view, aim, cell, foe.at)) return cell;
  }
  return std::nullopt;
}

// How far past its stamina the bot will go to use an ability. It is careful, since dodging takes
// stamina too.
int overdraft_for(const AbilityEntry& entry) {
  if (entry.purposes.has(Purpose::Summons)) return 0;
  if (!entry.purposes.has(Purpose::Harms)) return -4;
  if (entry.needs_bow) return -2;
  return entry.aim.shape == Shape::Self ? 2 : 6;
}

// Slipping past a foe sets up a sure hit on it.
bool can_slip_past(const Situation& now, const AbilityEntry& entry, const MonsterView& foe) {
  const Point here = now.hero.at;
  return entry.purposes.has(Purpose::Escapes) && entry.aim.range == 1 &&
         distance(here, foe.at) == 1 && !is_kept_from(Activity::Step, foe, now.catalogue) &&
         foe.mind == Mind::Hunting && !foe.wise_to.has(Ruse::Tumble) &&
         !now.catalogue.monsters[foe.kind].immovable && !now.view.map.is_hazardous(foe.at) &&
         now.view.map.is(foe.at + (foe.at - here), Layer::Safe);
}

bool is_worth_a_turn(const Situation& now, const AbilityEntry& entry, const MonsterView& foe) {
  if (entry.needs_bow && foe.shot && foe.shot->hit == 0) return false;
  if (entry.fiery && now.catalogue.monsters[foe.kind].fireproof) return false;
  if (entry.purposes.has(Purpose::Summons))
    return foe.mind == Mind::Hunting && now.view.allies.empty();
  if (entry.purposes.has(Purpose::Helps))
    return now.worst_turn > 0 && (now.hard_fight || (!entry.purposes.has(Purpose::Escapes) &&
                                                     foe.hp > 3 * foe.odds.most));
  const bool wanted = entry.purposes.has(Purpose::Harms) || foe.winding_up ||
                      ((now.hunters.size() > 1 || now.hard_fight) && entry.aim.radius > 0);
  return can_slip_past(now, entry, foe) ||
         (wanted && aim_at(now, entry.purposes, entry.aim, foe) == foe.at);
}

// The safe cell in view and in range that is farthest from every hunter, if any is far enough.
std::optional<Point> refuge_within(const Situation& now, int range) {
  std::optional<Point> best;
  int best_gap = 3;
  const BitGrid safe = now.queries.passable(Danger::None, now.protection);
  now.view.visible.for_each([&](Point cell) {
    if (distance(cell, now.hero.at) > range || !safe.has(cell) ||
        !now.view.map.is(cell, Layer::Clear))
      return;
    int gap = kMaxRadius;
    for (const MonsterView& monster : now.view.monsters)
      gap = std::min(gap, distance(cell, monster.at));
    if (gap <= best_gap) return;
    best = cell;
    best_gap = gap;
  });
  return best;
}

}  // namespace

Idea spend_item(const Situation& now, const MonsterView& foe) {
  for (const PackEntry& carried : now.view.pack) {
    const ItemEntry* entry = now.catalogue.entry(carried.item);
    if (!entry) {
      const command::Use zap{carried.slot, foe.at};
      if (carried.item.category == Category::Wand && now.allows(zap) &&
          has_clear_shot(now.view, {Shape::Bolt}, foe.at))
        return zap;
      continue;
    }
    const std::optional<Point> target =
        entry->usable ? aim_at(now, entry->purposes, entry->aim, foe) : std::nullopt;
    if (target && now.allows(command::Use{carried.slot, target}))
      return command::Use{carried.slot, target};
    const bool expendable = stacks(entry->category) && !entry->purposes.has(Purpose::Fuels);

    const command::Throw toss{carried.slot, foe.at};
    if (expendable && now.allows(toss) && distance(foe.at, now.hero.at) > 2 &&
        aim_at(now, entry->thrown_purposes, entry->thrown_aim, foe) == foe.at) {
      return toss;
    }
  }
  if (now.view.allies.empty()) {
    if (const Idea call = now.consume(Purpose::Summons)) return call;
  }
  const bool buffed = now.catalogue.any_of(
      now.hero.statuses, [](const StatusEntry& it) { return it.helpful && !it.heals; });
  return buffed || now.worst_turn == 0 ? std::nullopt : now.consume(Purpose::Helps);
}

Idea use_ability(const Situation& now, const MonsterView& foe) {
  const HeroView& hero = now.hero;
  for (auto ability = hero.abilities.rbegin(); ability != hero.abilities.rend(); ++ability) {
    const AbilityEntry& entry = now.catalogue.abilities[ability->kind];

    const int overdraft = overdraft_for(entry);
    const command::UseAbility use{ability->kind, foe.at};
    if (hero.fatigue + ability->cost <= hero.stamina + overdraft && now.allows(use) &&
        is_worth_a_turn(now, entry, foe) &&
        (!entry.purposes.has(Purpose::Escapes) || entry.aim.range <= 1 ||
         !now.queries.forecast(use).is_risky()))
      return use;
  }
  return std::nullopt;
}

Idea restore_breath(const Situation& now) {
  if (now.hero.exhaustion() <= 4) return std::nullopt;
  return now.consume(Purpose::Refreshes);
}

Idea leap_away(const Situation& now) {
  const auto refuge_for = [&](const auto& entry) {
    const bool leaps = entry.purposes.has(Purpose::Escapes) &&
                       !entry.purposes.has(Purpose::Hinders) && entry.aim.shape == Shape::Spot;
    return leaps ? refuge_within(now, entry.aim.range) : std::nullopt;
  };
  for (const AbilityView& ability : now.hero.abilities) {
    const auto refuge = refuge_for(now.catalogue.abilities[ability.kind]);
    if (refuge && now.allows(command::UseAbility{ability.kind, refuge}))
      return command::UseAbility{ability.kind, refuge};
  }
  for (const PackEntry& carried : now.view.pack) {
    const ItemEntry* entry = now.catalogue.entry(carried.item);
    if (!entry || entry->category != Category::Wand) continue;
    const command::Use leap{carried.slot, refuge_for(*entry)};
    if (leap.target && now.allows(leap)) return leap;
  }
  return std::nullopt;
}

}  // namespace emberdeep::pilot
