#pragma once

#include <map>
#include <tuple>

#include "game/turn/turn.hpp"
#include "protocol/forecast.hpp"

namespace emberdeep {

// Adds up the hero's wounds from the events, since comparing health would let healing hide one.
int damage_to_hero(const Events& events);

// Adds up the plays of one command into a Forecast: ranges widen, and chances sum.
class Outcomes {
 public:
  // Both must outlive it. `before` is the world that every play starts from.
  Outcomes(const World& before, Forecast& forecast);

  // Each play is shown twice: once the command is carried out, and when the hero could act again.
  void see_action(const Turn& turn);
  void see_end(const Turn& turn, double chance);

  // Turns the sums so far into chances, for one creature or for all, and starts them afresh.
  void settle_chances(std::optional<CreatureId> only);
  void forget_chances() {
    sums_.clear();
    total_ = 0;
  }
  void finish();

 private:
  enum class Measure : std::uint8_t {
    Miss,
    Dodge,
    Hit,
    Affected,
    Harmed,
    Killed,
    Moved,
    Lulled,
    Status
  };
  using Key = std::tuple<CreatureId, Measure, StatusKind>;

  void note(CreatureId id, Measure measure, StatusKind status = {});
  void compare(const Creature& was, const Creature* now, int damage);
  void see_attack(const event::Attacked& attack);
  void widen(Range& range, int value) const;

  const World& before_;
  Forecast& forecast_;
  bool first_play_ = true;
  std::vector<Key> happened_;  // In the play in hand.
  std::map<Key, double> sums_;
  double total_ = 0;
};

}  // namespace emberdeep
