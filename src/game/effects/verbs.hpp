#pragma once

// One function for each verb of content/definitions/effect.hpp. Each returns whether it did
// anything.

#include "game/effects/interpreter.hpp"
#include "game/turn/luck.hpp"

namespace emberdeep {

struct Casting {
  Turn& turn;
  const Source& source;
  Point impact;

  Luck luck(const Creature& subject) const { return Luck(turn.world, subject.id); }
  bool by_hero() const { return source.user && source.user->is_hero(); }
};

// What `grows_with` adds to damage.
inline constexpr int kGrowthFloor = 8;
inline constexpr int kGrowthStep = 2;
constexpr int growth_from(int stat) {
  return std::max(0, (stat - kGrowthFloor) / kGrowthStep);
}

inline constexpr int kMostSummoned = 4;  // Alive at once, for each summoner.
inline constexpr int kChargesRestored = 2;

// body_verbs.cpp
bool perform(const Casting& casting, const verb::Damage& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Attack& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Heal& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Inflict& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Cure& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Raise& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Tire& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Refresh& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Ready& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Stagger& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Sleep& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Perish& verb, Creature& subject);

// motion_verbs.cpp
bool perform(const Casting& casting, const verb::Shove& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Pull& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Slide& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Blink& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Teleport& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Tumble& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Swap& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Leap& verb, Point cell);

// world_verbs.cpp
bool perform(const Casting& casting, const verb::Ignite& verb, Point cell);
bool perform(const Casting& casting, const verb::Gas& verb, Point cell);
bool perform(const Casting& casting, const verb::Spread& verb, Point cell);
bool perform(const Casting& casting, const verb::Noise& verb, Point cell);
bool perform(const Casting& casting, const verb::Invoke& verb, Point cell);
bool perform(const Casting& casting, const verb::Switch& verb, Point cell);
bool perform(const Casting& casting, const verb::Summon& verb, Point cell);
bool perform(const Casting& casting, const verb::Become& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Split& verb, Creature& subject);

// inventory_verbs.cpp: these do nothing to a monster.
bool perform(const Casting& casting, const verb::Oil& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Snuff& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Steal& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Map& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Identify& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Enchant& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Recharge& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Inscribe& verb, Creature& subject);
bool perform(const Casting& casting, const verb::Widen& verb, Creature& subject);

}  // namespace emberdeep
