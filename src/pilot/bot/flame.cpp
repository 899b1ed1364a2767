// How the bot sets its lantern. At full health it walks by a low flame, which saves oil and wakes
// fewer monsters. When hurt it opens the flame, to heal on the way. In a hard fight it pays for a
// high one.

#include "base/algorithms.hpp"
#include "pilot/bot/instincts.hpp"
#include "pilot/bot/worth.hpp"
#include "pilot/easy_fight.hpp"

namespace emberdeep::pilot {
namespace {

constexpr int kOilForHighFlame = 50;
constexpr int kTurnsToLook = 6;

Idea turn_to(const Situation& now, Flame flame) {
  return now.hero.flame == flame ? std::nullopt : Idea(command::SetFlame{flame});
}

bool has_hunter_weak_to(const Situation& now, Flame flame) {
  return std::ranges::any_of(now.hunters, [&](const MonsterView* foe) {
    return now.catalogue.monsters[foe->kind].weakness == flame &&
           within_radius(foe->at, now.hero.at, now.catalogue.flames[Flame::Low].radius);
  });
}

// Turning the flame to high takes a turn, so it pays only in a fight that will last.
bool is_worth_flaring(const Situation& now, const MonsterView& nearest) {
  const HeroView& hero = now.hero;
  const int steps = distance(nearest.at, hero.at);
  const bool hurts = has_hunter_weak_to(now, Flame::High);
  const bool pays = hurts || now.catalogue.monsters[nearest.kind].boss ||
                    whole_build(now).pays_for(Habit::Flaring);
  const bool is_long = now.hard_fight || (2 * expected_loss(now) > hero.hp && pays);
  const bool can_spare_turn = steps > 1 || 2 * now.worst_turn < hero.hp;
  return is_long && (hurts || whole_build(now).brightness() >= 0) && can_spare_turn && steps <= 3 &&
         hero.purse >= kOilForHighFlame;
}

// Whether it kills best from afar, and so wants to see far.
bool wants_range(const Situation& now) {
  return now.hero.purse >= kOilForHighFlame && (casts_bolts(now) || prefers_bow(now));
}

}  // namespace

Idea set_flame_for_fight(const Situation& now) {
  const HeroView& hero = now.hero;
  if (now.hunters.empty() || hero.lantern_at || hero.has_ember) return std::nullopt;
  const MonsterView& nearest = *now.hunters.front();
  const int steps = distance(nearest.at, hero.at);
  if (now.keeps_flame_open || now.stalled) return light_lantern(now);

  const auto any_is_weak_to = [&](Flame flame) { return has_hunter_weak_to(now, flame); };
  if (any_is_weak_to(Flame::Low) && hero.flame > Flame::Low) return turn_to(now, Flame::Low);
  if (any_is_weak_to(Flame::Low)) return light_lantern(now);
  if (any_is_weak_to(Flame::Open) && hero.flame < Flame::Open) return turn_to(now, Flame::Open);

  const int brightness = whole_build(now).brightness();
  if (brightness < 0 && hero.flame > Flame::Low && steps <= 3 && !any_is_weak_to(Flame::Open) &&
      !any_is_weak_to(Flame::High))
    return turn_to(now, Flame::Low);
  const bool wants_open = brightness > 0
                              ? steps > 1 || nearest.hp > 3 * nearest.odds.most
                              : steps > 2 && wants_range(now) && (brightness == 0 || steps > 3);
  if (hero.flame == Flame::Low && wants_open && hero.purse > 0) return turn_to(now, Flame::Open);

  return is_worth_flaring(now, nearest) ? turn_to(now, Flame::High) : light_lantern(now);
}

Idea tend_flame(const Situation& now) {
  const HeroView& hero = now.hero;
  if (now.keeps_flame_open || hero.has_ember)
    return now.worst_turn == 0 ? turn_to(now, Flame::Open) : std::nullopt;
  if (!now.hunters.empty() && !now.stalled) return std::nullopt;

  // Healing starts at 80% and stops at 97%, so that the flame does not change at every scratch.
  const bool heals_dim = hero.healing_flame && hero.healing_flame <= Flame::Low;
  const bool is_healing =
      hero.healing_flame && now.health_below(hero.flame >= Flame::Open && !heals_dim ? 97 : 80);
  if (is_healing && heals_dim) return turn_to(now, Flame::Low);
  // The flame stays open just after a blow, to show an attacker that is in the dark.
  const bool is_under_fire = now.view.quiet_turns < 3 && hero.flame >= Flame::Open;
  // It cannot hear by an open flame, so it looks for a few turns before it dims that again.
  const bool is_looking =
      hero.flame >= Flame::Open
          ? !now.view.monsters.empty() || now.view.turn % kTurnsToLook != 0
          : !now.view.heard.empty() && distance(now.view.heard.front().at, hero.at) > 3;
  const Room* arena = find_by(now.view.rooms, &Room::sort, RoomSort::Arena);
  const bool has_lost_boss = arena && arena->area.contains(hero.at) &&
                             now.view.quiet_turns < 2 * kTurnsToLook && hero.flame >= Flame::Open;
  const bool wants_light =
      is_healing || has_lost_boss || is_under_fire || (is_looking && wants_range(now));
  return turn_to(now, wants_light ? Flame::Open : Flame::Low);
}

Idea light_lantern(const Situation& now) {
  const bool worth_it = now.worst_turn == 0 && now.hero.lantern != Lantern::Open;
  return worth_it ? now.if_allowed(command::TendLantern{}) : std::nullopt;
}

Idea shutter_lantern(const Situation& now) {
  return now.hero.lantern == Lantern::Open ? Idea(command::TendLantern{}) : std::nullopt;
}

}  // namespace emberdeep::pilot
