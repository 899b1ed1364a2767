#pragma once

// Explore, travel, rest and fight play many turns for one key. None plans ahead: on each turn an
// errand looks at what the hero knows and gives one command, so it can never follow a plan that has
// gone stale. The hard part is when to stop. It remembers just enough of the last turn to tell news
// from what the player has already seen, and halts for news. It also halts rather than give a
// command that the rules say could go wrong: see caution.hpp.

#include <optional>
#include <variant>
#include <vector>

#include "pilot/advice.hpp"
#include "pilot/bout.hpp"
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
  bool is_under_way = false;  // Even its first step is no decision to cross a threshold.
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
struct Stairs {
  bool down = true;
  std::optional<Point> way;  // Which stairs, where there is a choice.
  bool takes_them = false;   // The player has chosen them, so it goes down on arriving.
};  // Up means the way out, once it is open. Stops on them.
struct Rest {};  // Opens the lantern to heal, and puts it back once rested.
struct Run {
  Direction direction{};
};  // Follows a corridor to the next place of interest.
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
  // What the last View showed, so that news can be told from what was known.
  struct Before {
    int hp = 0;
    bool poisoned = false;
    bool has_oil = false;
    int depth = 0;
    std::vector<CreatureId> monsters;
    std::vector<Point> sights;
    int most_heard = 0;
    int fatigue = 0;
    int gear = 0;  // How many pieces are in the pack.
  };

  Advice decide(const Knowledge& known);
  std::optional<Halt> disturbance(const Knowledge& known) const;
  // A monster that is seen or heard, if it is reason to stop.
  std::optional<Halt> company(const Knowledge& known) const;

  std::optional<Halt> discovery(const Knowledge& known) const;
  bool goes_in_circles(const View& view);
  bool is_in_flight(const View& view) const;
  bool catches_breath(const HeroView& hero);
  Advice walk_on(const Knowledge& known);
  void remember(const Knowledge& known);
  bool relights(const Knowledge& known);
  std::optional<Advice> rest(const Knowledge& known);
  Advice advise(const Knowledge& known);

  Goal goal_;
  StillMonsters still_;
  // The cells stepped on since the hero last saw a new cell or picked something up.
  std::vector<Point> trail_;
  std::pair<int, int> cells_and_items_known_;
  std::optional<Before> before_;
  std::optional<Point> came_from_;
  std::optional<Point> relit_at_;
  bool resting_ = false;
  bool has_set_off_ = false;
  std::optional<Halt> put_off_;  // Until the flame has been put back.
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

// Whether a monster hunts the hero and could be fought. Errands do not start while one is in view.
bool is_menacing(const Knowledge& known, const MonsterView& monster);
bool is_hunted(const Knowledge& known);

}  // namespace emberdeep::pilot
