#include "pilot/bot/instincts.hpp"
#include "pilot/fight.hpp"
#include "pilot/routes.hpp"

namespace emberdeep::pilot {
namespace {

bool is_offensive(EnumSet<Purpose> purposes) {
  return purposes.has(Purpose::Harms) || purposes.has(Purpose::Hinders) ||
         purposes.has(Purpose::Repels);
}

bool is_impaired(const MonsterView& monster) {
  return std::ranges::any_of(kAll<Status>, [&](Status status) {
    return monster.has(status) && !kHelpfulStatuses.has(status);
  });
}

bool would_help(const Situation& now, EnumSet<Purpose> purposes, Aim aim, const MonsterView& foe) {
  if (!is_offensive(purposes) || (aim.shape == Shape::Self && aim.radius == 0)) return false;
  if (!purposes.has(Purpose::Harms) && (is_impaired(foe) || now.catalogue.monsters[foe.kind].boss))
    return false;
  // Blasts tend to start fires, and on moss the fire comes back.
  const bool tinder =
      is(now.view.map[foe.at].terrain, Quality::Flammable) || now.view.map[foe.at].gas > 0;
  if (tinder && purposes.has(Purpose::Harms) && aim.shape != Shape::Self &&
      distance(foe.at, now.hero.at) <= 2)
    return false;
  if (aim.shape == Shape::Nearest) return &foe == now.view.monsters.data();
  return has_clear_shot(now.view, aim, foe.at);
}

// Whether the blows that the hunters can be expected to land, while the hero cuts them down one
// by one, come near to what the hero has left.
bool is_hard_fight(const Situation& now) {
  int turns = 0;
  int expected_loss = 0;
  for (const MonsterView* foe : now.hunters) {
    const int dealt = std::max(1, foe->odds.hit * (foe->odds.least + foe->odds.most) / 2);
    turns += std::min(50, 1 + (foe->hp * Odds::kWays / dealt));
    expected_loss +=
        turns * foe->threat.hit * (foe->threat.least + foe->threat.most) / (2 * Odds::kWays);
  }
  return 3 * expected_loss > 2 * now.hero.hp;
}

Idea spend_item(const Situation& now, const MonsterView& foe) {
  for (const PackEntry& carried : now.view.pack) {
    const ItemEntry* entry = now.catalogue.entry(carried.item);
    if (!entry) {
      if (carried.item.category == Category::Wand &&
          has_clear_shot(now.view, {Shape::Bolt}, foe.at))
        return command::Use{carried.slot, foe.at};
      continue;
    }
    const bool unreadable = entry->category == Category::Scroll && now.hero.has(Status::Blind);
    if (entry->usable && !unreadable && would_help(now, entry->purposes, entry->aim, foe))
      return command::Use{carried.slot, foe.at};
    const bool expendable = stacks(entry->category) && !entry->purposes.has(Purpose::Fuels);
    if (expendable && distance(foe.at, now.hero.at) > 2 &&
        would_help(now, entry->thrown_purposes, entry->thrown_aim, foe)) {
      return command::Throw{carried.slot, foe.at};
    }
  }
  const bool buffed = now.hero.has(Status::Hasted) || now.hero.has(Status::Levitating) ||
                      now.hero.has(Status::Invisible);
  return buffed || now.worst_turn == 0 ? std::nullopt : now.consume(Purpose::Helps);
}

Idea use_ability(const Situation& now, const MonsterView& foe) {
  const HeroView& hero = now.hero;
  const int steps = distance(hero.at, foe.at);
  for (auto ability = hero.abilities.rbegin(); ability != hero.abilities.rend(); ++ability) {
    const AbilityEntry& entry = now.catalogue.abilities[ability->kind];
    if (ability->ready_in > 0 || hero.exhaustion() > 0) continue;
    if (entry.needs_bow && (!foe.shot || foe.shot->hit == 0)) continue;
    const bool affordable = hero.fatigue + ability->cost <=
                            hero.stamina + (entry.purposes.has(Purpose::Harms) ? 2 : -4);
    // Slipping past a foe sets up a sure hit on it.
    const bool slips = entry.purposes.has(Purpose::Escapes) && entry.aim.range == 1 && steps == 1 &&
                       !foe.has(Status::Stuck) && foe.mind == Mind::Hunting &&
                       !now.catalogue.monsters[foe.kind].immovable &&
                       !now.view.map[foe.at].hazardous() &&
                       now.view.map.is(foe.at + (foe.at - hero.at), Layer::Safe);
    const bool worth_a_turn = entry.purposes.has(Purpose::Harms) || foe.winding_up ||
                              (now.hunters.size() > 1 && entry.aim.radius > 0);
    if (affordable &&
        (slips || (worth_a_turn && would_help(now, entry.purposes, entry.aim, foe)))) {
      return command::UseAbility{ability->kind, foe.at};
    }
  }
  return std::nullopt;
}

// Of those in reach, the one that will fall soonest; otherwise the nearest that matters.
const MonsterView* choose_foe(const Situation& now) {
  const MonsterView* best = nullptr;
  for (const MonsterView& monster : now.view.monsters) {
    const int steps = distance(monster.at, now.hero.at);
    const MonsterEntry& entry = now.catalogue.monsters[monster.kind];
    if (steps <= now.hero.reach) {
      if (!best || monster.hp < best->hp) best = &monster;
    } else if (!best && !now.stalled && !now.hero.has_ember) {
      const bool worth_it = monster.mind == Mind::Hunting
                                ? !entry.rooted || !entry.bursts
                                : !entry.bursts && 4 * now.hero.hp > 3 * now.hero.max_hp;
      if (worth_it) best = &monster;
    }
  }
  return best;
}

}  // namespace

Idea bump(const Situation& now) {
  if (now.view.monsters.empty()) return std::nullopt;
  const MonsterView& foe = now.view.monsters.front();
  if (is_winded(now.view, now.catalogue) || now.hero.has(Status::Afraid)) return command::Wait{};
  if (distance(foe.at, now.hero.at) == 1) return command::Attack{foe.at};
  return now.stalled || now.hero.has_ember ? std::nullopt : close_in(now.view, now.catalogue, foe);
}

Idea fight(const Situation& now) {
  const MonsterView* foe = choose_foe(now);
  if (!foe) return std::nullopt;
  const View& view = now.view;
  const int steps = distance(foe->at, now.hero.at);

  if (is_hard_fight(now) && foe->mind == Mind::Hunting) {
    if (now.hero.exhaustion() > 4) {
      if (const Idea draught = now.consume(Purpose::Refreshes)) return draught;
    }
    if (const Idea trick = spend_item(now, *foe)) return trick;
  }
  if (is_winded(view, now.catalogue) && foe->odds.miss > 0) return command::Wait{};
  // A spell is no use against what it cannot burn, and the bot cannot tell which that is.
  if (view.quiet_turns < 3 || view.turn % 4 != 0) {
    if (const Idea ability = use_ability(now, *foe)) return ability;
  }
  if (const Idea blow = strike(view, now.catalogue, *foe)) return blow;
  if (now.hero.has(Status::Afraid) || now.hero.has(Status::Confused)) return command::Wait{};

  // Let a hunter take the last step, so as to strike first.
  const bool coming = foe->mind == Mind::Hunting && !now.catalogue.monsters[foe->kind].rooted;
  if (coming && (steps == 2 || now.hero.fatigue > 0) && view.turn % 3 != 0 && view.quiet_turns > 1)
    return command::Wait{};
  return close_in(view, now.catalogue, *foe);
}

}  // namespace emberdeep::pilot
