#pragma once

// Explore, travel, rest and fight play many turns for one key. None plans ahead: on each turn an
// errand looks at what the hero knows and gives one command, so it can never follow a plan that has
// gone stale. The hard part is when to stop. It halts for news (see lookout.hpp), and it halts
// rather than give a command that the rules say could go wrong (see caution.hpp).

#include <optional>
#include <variant>
#include <vector>

#include "pilot/advice.hpp"
#include "pilot/bout.hpp"
#include "pilot/lookout.hpp"
#include "pilot/pickup_rules.hpp"
#include "pilot/still_monsters.hpp"
#include "protocol/command.hpp"
#include "protocol/knowledge.hpp"

namespace emberdeep::pilot {

namespace goal {
// Fetches the lantern, picks things up on the way, and leaves guarded rooms until last.
struct Explore {
  bool rests_first = false;
  PickupRules pickup;
  // As a leg of roaming it catches its breath, and passes what it finds and most of what it hears.
  bool roams = false;
  bool is_under_way = false;  // If so, it halts at a threshold even on its first step.
};
// Always plays one turn, if that is safe. It plays on while the fight is easy, or nothing changes.
struct Fight {};
struct Travel {
  Point to;
};
// Takes the stairs as often as it needs. Stops beside a cell that is not safe to stand on.
struct Journey {
  int depth = 1;
  Point to;
  bool operator==(const Journey&) const = default;
};
// Walks to the stairs, and stops on them. Up means the way out, once that is open.
struct Stairs {
  bool down = true;
  std::optional<Point> way;  // Which stairs, where there is a choice.
  bool takes_them = false;   // The player has chosen them, so it goes down on arriving.
};
// Turns the flame to one that heals, waits until rested, and turns it back.
struct Rest {};
// Follows a corridor to the next place of interest.
struct Run {
  Direction direction{};
};
}  // namespace goal

using Goal = std::variant<goal::Explore, goal::Travel, goal::Journey, goal::Stairs, goal::Rest,
                          goal::Run, goal::Fight>;

// A job of many turns. Show it each View in turn, and carry out what it advises, until it halts.
class Errand {
 public:
  explicit Errand(Goal goal);
  const Goal& goal() const { return goal_; }
  Advice next(const Knowledge& known);
  // Exploring may begin with a rest.
  bool is_resting() const { return resting_; }

 private:
  Advice decide(const Knowledge& known);
  Task task(const View& view) const;
  bool goes_in_circles(const View& view);
  bool is_in_flight(const View& view) const;
  bool catches_breath(const HeroView& hero);
  Advice walk_on(const Knowledge& known);
  bool relights(const Knowledge& known);
  std::optional<Advice> rest(const Knowledge& known);
  Advice advise(const Knowledge& known);

  Goal goal_;
  StillMonsters still_;
  // The cells stepped on since the hero last saw a new cell or picked something up.
  std::vector<Point> trail_;
  std::pair<int, int> cells_and_items_known_;
  Lookout lookout_;
  std::optional<Point> came_from_;
  std::optional<Point> relit_at_;
  bool resting_ = false;
  bool has_set_off_ = false;
  std::optional<Halt> pending_halt_;  // It is given once the flame has been turned back.
  std::optional<Flame> flame_before_rest_;
  int pauses_ = 0;  // Turns spent waiting for breath, or for gas or fire to clear.
  Bout bout_;
};

// One turn against the nearest enemy: shoots, closes in, strikes, guards, heaves or waits.
Advice auto_fight(const Knowledge& known);

// The path that travel would take, clear of known hazards. Empty if there is none.
std::vector<Point> safe_route(const Knowledge& known, Point to);

// The first hazard on the least dangerous way to a cell.
std::optional<Hazard> first_hazard(const Knowledge& known, Point to);

}  // namespace emberdeep::pilot
