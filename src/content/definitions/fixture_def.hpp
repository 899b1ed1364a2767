#pragma once

// A fixture is a thing built into one cell that has a state: a plate, a gate, a shrine. It is a
// small state machine, and each state names the terrain that the cell has meanwhile. So sight,
// light, paths and pictures need to know nothing of fixtures.
//
//   plate:  armed --stepped on--> pressed        and its effects switch every gate
//   gate:   shut  --switched----> open           bars, and then an archway

#include <string>
#include <vector>

#include "base/algorithms.hpp"
#include "content/definitions/definition.hpp"
#include "content/definitions/effect.hpp"

namespace emberdeep {

struct FixtureState {
  std::string id;
  Terrain terrain = Terrain::Floor;
  // Both happen when it is touched: stepped on, or walked into by the hero if it cannot be.
  std::vector<Effect> effects;
  std::string next;
  bool gives = false;  // The prize that it holds can be taken.

  bool responds() const { return !effects.empty() || !next.empty(); }

  static void fields(auto& self, auto& field) {
    field("id", self.id, Required{});
    field("terrain", self.terrain, Required{});
    field("effects", self.effects);
    field("next", self.next);
    field("gives", self.gives);
  }
};

struct FixtureDef : Definition {
  std::vector<FixtureState> states;  // It starts in the first.
  // A shrine has so many. Like a vault's pedestal, it goes to its last state when it is spent.
  int offers = 0;

  bool holds_prize() const { return std::ranges::any_of(states, &FixtureState::gives); }

  const FixtureState* state(const std::string& named) const {
    return find_by(states, &FixtureState::id, named);
  }

  static void fields(auto& self, auto& field) {
    Definition::noun_fields(self, field);
    field("states", self.states, Required{});
    field("offers", self.offers, Between{0, 6});
  }
};

}  // namespace emberdeep
