#pragma once

// What would come of a command, as far as the hero can know. It is true of everything in view. What
// is not in view can still prove it wrong: a bolt may strike something invisible on its way.

#include <optional>
#include <vector>

#include "base/result.hpp"
#include "model/aim.hpp"
#include "model/creatures.hpp"
#include "protocol/hazard.hpp"

namespace emberdeep {

struct Chance {
  static constexpr int kCertain = 1'000'000;
  int millionths = 0;  // It is 0 only for what cannot happen.

  explicit operator bool() const { return millionths > 0; }
  auto operator<=>(const Chance&) const = default;
};

struct Range {
  int least = 0;
  int most = 0;

  bool has(int value) const { return value >= least && value <= most; }

  static void fields(auto& self, auto& field) {
    field("least", self.least);
    field("most", self.most);
  }
  bool operator==(const Range&) const = default;
};

// What a command may do to one creature.
struct Impact {
  CreatureId id;
  Point at;
  std::optional<Odds> odds;  // Of the hero's attack on it, if there is one.
  Range damage;
  int least_wound = 0;  // The least damage to a monster, if it takes any.
  Chance affected;      // In any way at all.
  Chance harmed;
  Chance killed;
  Chance moved;
  Chance lulled;                         // It loses track of the hero, or falls asleep.
  KindMap<StatusKind, Chance> statuses;  // Of gaining each.

  static void fields(auto& self, auto& field) {
    field("id", self.id);
    field("at", self.at);
    field("odds", self.odds);
    field("damage", self.damage);
    field("least_wound", self.least_wound);
    field("affected", self.affected);
    field("harmed", self.harmed);
    field("killed", self.killed);
    field("moved", self.moved);
    field("lulled", self.lulled);
    field("statuses", self.statuses);
  }
  bool operator==(const Impact&) const = default;
};

// A forecast looks as far as the hero's next action. The ground, statuses and reactions count, but
// not what monsters do with their own turns: for that, see Peril.
struct Forecast {
  Failure refusal;  // If there is one, only `aim` and the cells are filled in.
  // The command uses an item that is not identified, so what comes of it cannot be told.
  bool unknown = false;
  // If false, luck had too many ways to fall for each to be tried. The ranges then come from the
  // best and worst luck, and each creature's chances take no account of the others.
  bool exact = true;

  bool takes_turn = false;
  Range fatigue;  // What it adds. Less than 0 is recovery.
  Range oil;      // What is burnt or spent. Less than 0 is a gain.

  std::optional<Aim> aim;
  std::vector<Point> path;  // What a missile crosses.
  std::optional<Point> impact;
  std::vector<Point> area;
  std::vector<Impact> targets;  // Each creature in view that is in the area, or may be affected.

  // `hero.damage.most` is the worst that it could do.
  Impact hero;
  std::vector<Point> ends;     // Every cell of this floor where the hero may end up.
  bool ends_anywhere = false;  // The hero may be teleported, or carried into ground never seen.
  bool leaves_floor = false;
  std::vector<Hazard> hazards;  // Those that the hero may get into, and is not in already.
  bool backfires = false;       // The hero may be caught by the command's own effects.
  bool stumbles = false;        // It may go in another direction.
  bool douses = false;          // It may put the lantern out.
  bool topples = false;         // It may spill a brazier's fire.

  // It takes the hero out over a hazard, on a status that will end before there is time to get off.
  // That hazard is among `hazards`.
  bool strands = false;
  std::optional<EndingKind> ending;  // The ending with which it wins the run.
  std::optional<Point> lantern_at;   // Where it leaves the lantern or the Ember, if it moves that.

  // Whether a front end should ask before it goes ahead.
  bool is_risky() const { return !hazards.empty() || backfires || topples; }

  static void fields(auto& self, auto& field) {
    field("unknown", self.unknown);
    field("exact", self.exact);
    field("takes_turn", self.takes_turn);
    field("fatigue", self.fatigue);
    field("oil", self.oil);
    field("aim", self.aim);
    field("path", self.path);
    field("impact", self.impact);
    field("area", self.area);
    field("targets", self.targets);
    field("hero", self.hero);
    field("ends", self.ends);
    field("ends_anywhere", self.ends_anywhere);
    field("leaves_floor", self.leaves_floor);
    field("hazards", self.hazards);
    field("backfires", self.backfires);
    field("stumbles", self.stumbles);
    field("douses", self.douses);
    field("topples", self.topples);
    field("strands", self.strands);
    field("ending", self.ending, OmitIfEmpty{});
    field("lantern_at", self.lantern_at, OmitIfEmpty{});
  }
  bool operator==(const Forecast&) const = default;
};

// The worst that could befall the hero before the next action, once the monsters in view have had
// their turns too. It is found by a search, so it is not a proof: see game/queries/peril.cpp.
struct Peril {
  int damage = 0;
  bool deadly = false;
  std::vector<CreatureId> attackers;  // Those that hunt already, and could attack the hero.
  // Lasting ones that the hero may be left in, such as the fire that a wind-up lights. No marks.
  std::vector<Hazard> hazards;

  static void fields(auto& self, auto& field) {
    field("damage", self.damage);
    field("deadly", self.deadly);
    field("attackers", self.attackers);
    field("hazards", self.hazards);
  }
  bool operator==(const Peril&) const = default;
};

}  // namespace emberdeep
