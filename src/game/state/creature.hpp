#pragma once

#include <optional>
#include <vector>

#include "content/definitions/item_def.hpp"

namespace emberdeep {

// What one action costs, and what a creature of normal speed gains each turn.
inline constexpr int kActionEnergy = 100;

// The highest speed. Added to the energy left from a turn, it stays in the range that a save
// allows.
inline constexpr int kFastest = 9 * kActionEnergy;

// Far more than content or a scenario can give, so that a creature can grow and still be saved.
inline constexpr int kMostHitPoints = 10'000'000;

// The sum of a creature's perks and statuses. refresh_profile rebuilds it, so it is never stored.
struct Profile {
  EnumSet<Trait> traits;
  KindSet<StatusKind> immune;
  EnumSet<Trigger> triggers;
  EnumMap<Bonus, int> bonuses;
  EnumSet<Activity> forbidden;
  int speed = 100;  // In percent.
  int stumble = 0;
  int light = 0;
  bool has_edges = false;
  bool operator==(const Profile&) const = default;
};

struct Cooldown {
  AbilityKind ability;
  int until_turn = 0;

  static void fields(auto& self, auto& field) {
    field("ability", self.ability, Required{});
    field("until_turn", self.until_turn);
  }
};

struct Brain {
  Mind mind = Mind::Hunting;
  std::optional<CreatureId> target;  // Whom it is after. With none, that is the hero.
  std::optional<Point> goal;  // Where it last knew its target to be, or where it is wandering to.
  std::vector<Point> route;   // Last step first.
  Point post;                 // Where it began.
  int sensed_turn = 0;        // When it last sensed its target.
  int provoked_until = 0;     // Until this turn it will not stand and be shot at.
  int lured_until = 0;        // Until this turn it has eyes only for the lantern on the ground.
  int blows = 0;              // Plain ones, since it last guarded or heaved.
  int readied_on = 0;         // The hero's count of actions when it last readied a heave.
  bool lurking = false;
  bool just_struck = false;

  static void fields(auto& self, auto& field) {
    field("state", self.mind);
    field("goal", self.goal);
    field("route", self.route);
    field("post", self.post);
    field("sensed_turn", self.sensed_turn);
    field("provoked_until", self.provoked_until);
    field("lurking", self.lurking);
    field("just_struck", self.just_struck);
    field("target", self.target, OmitIfEmpty{});
    field("lured_until", self.lured_until, OmitIfEmpty{});
    field("blows", self.blows, OmitIfEmpty{});
    field("readied_on", self.readied_on, OmitIfEmpty{});
  }
};

// The hero or a monster: the rules treat them alike.
struct Creature {
  CreatureId id;
  std::optional<MonsterKind> kind;  // The hero has none.
  Point at;
  Faction allegiance = Faction::Dungeon;  // Of a monster. Ask `faction()`.
  Stats stats;                            // Its own, before any bonus.
  int hp = 1;
  int max_hp = 1;
  int fatigue = 0;
  int own_stamina = 0;
  int energy = 0;
  int might = 0;  // Added to its damage, for the depth at which it was met.
  Statuses statuses;
  std::vector<Cooldown> cooldowns;
  int exposed_until = 0;     // It gave itself away, until the hero's count of actions reaches this.
  int scorched_until = 0;    // Fire stops regeneration until this turn.
  bool blames_hero = false;  // The hero caused what ails it: see combat/blame.hpp.
  bool newcomer = false;     // It was not on its floor when that was made.
  std::optional<Deed> last_deed;  // The hero's.
  EnumSet<Stance> stances;
  EnumSet<Ruse> wise_to;
  std::optional<CreatureId> summoner;
  std::vector<Item> loot;
  Brain brain;
  Profile profile;

  bool is_hero() const { return id == kHeroId; }
  Faction faction() const { return is_hero() ? Faction::Hero : allegiance; }
  bool is_ally() const { return !is_hero() && allegiance == Faction::Hero; }
  bool alive() const { return hp > 0; }
  bool has(StatusKind status) const { return statuses[status] > 0; }
  bool can(Activity activity) const { return !profile.forbidden.has(activity); }
  bool has(Trait trait) const { return profile.traits.has(trait); }
  bool is(Stance stance) const { return stances.has(stance); }
  int bonus(Bonus which) const { return profile.bonuses[which]; }

  int stat(Stat which) const {
    return std::clamp(stats[which] + bonus(bonus_to(which)), kLowestStat, kHighestStat);
  }
  int stamina() const { return std::max(0, own_stamina + bonus(Bonus::Stamina)); }
  int exhaustion() const { return std::max(0, fatigue - stamina()); }
  int most_fatigue() const { return stamina() + kMostExhaustion; }
  int armour() const { return std::max(0, bonus(Bonus::Armour)); }
  int reach() const { return has(Trait::Reach) ? 2 : 1; }
  Stat melee_stat() const { return has(Trait::Finesse) ? Stat::Ag : Stat::St; }
  bool bloodied() const { return 2 * hp < max_hp; }
  bool airborne() const { return has(Trait::Flying); }
  bool unaware() const { return brain.mind == Mind::Asleep || brain.mind == Mind::Wandering; }
  bool immovable() const { return has(Trait::Boss) || has(Trait::Rooted) || has(Trait::Steady); }

  // The energy that it gains each turn.
  int speed() const {
    const int own = std::max(kActionEnergy / 4, kActionEnergy + bonus(Bonus::Speed));
    return std::min(own * profile.speed / 100, kFastest);
  }

  static void fields(auto& self, auto& field) {
    constexpr Between kAmount{0, kMostHitPoints};
    field("id", self.id, Required{});
    field("kind", self.kind);
    field("at", self.at, Required{});
    field("stats", self.stats, Between{kLowestStat, kHighestStat});
    field("hp", self.hp, kAmount);
    field("max_hp", self.max_hp, Between{1, kAmount.high});
    field("fatigue", self.fatigue, kAmount);
    field("stamina", self.own_stamina, kAmount);
    field("energy", self.energy, Between{-10 * kActionEnergy, 10 * kActionEnergy});
    field("might", self.might, kAmount);
    field("statuses", self.statuses, Between{0, 10'000'000});
    field("cooldowns", self.cooldowns);
    field("exposed_until", self.exposed_until);
    field("scorched_until", self.scorched_until);
    field("summoner", self.summoner);
    field("loot", self.loot);
    field("brain", self.brain);
    field("faction", self.allegiance, OmitIfEmpty{});
    field("blames_hero", self.blames_hero, OmitIfEmpty{});
    field("stances", self.stances, OmitIfEmpty{});
    field("wise_to", self.wise_to, OmitIfEmpty{});
    field("newcomer", self.newcomer, OmitIfEmpty{});
    field("last_deed", self.last_deed, OmitIfEmpty{});
  }
};

constexpr int stamina_from(const Stats& stats) {
  return ((stats[Stat::Hd] + stats[Stat::Wl]) / 2) + 2;
}

}  // namespace emberdeep
