#pragma once

// The rules do not print. As they work they add events to a list, and clients turn those into
// words, motion or JSON. Events pass through a filter on the way in: what the hero cannot perceive
// is left out, or its subject is blanked. So no client can leak a secret, since none is ever handed
// one.

#include "game/state/world.hpp"
#include "game/turn/aftermath.hpp"
#include "protocol/event.hpp"
#include "protocol/hazard.hpp"

namespace emberdeep {

// What the hero ran into during a step. Only a forecast reads it.
struct Mishaps {
  std::vector<Hazard> hazards;
  bool backfired = false;
  bool teleported = false;
  int oil_in_doubt = 0;  // What would have burnt, had something unknown come to light.
};

// One step in progress: the world that it changes, and the account that the hero gets of it.
struct Turn {
  explicit Turn(World& changing)
      : world(changing),
        content(*changing.content),
        cells_known(changing.floor.memory.cells_known()) {}

  World& world;
  const Content& content;
  int cells_known;  // When the lantern last burnt, or else when the step began.
  Events events;
  Creature* culprit = nullptr;  // Whose doing the effects in hand are: see combat/blame.hpp.
  Aftermath aftermath;
  int invoking = 0;  // How many invoked abilities are under way, one inside another.
  bool reacting = false;
  bool linking = false;         // The reaction was set off by another.
  bool replying = false;        // The reaction in hand is a living monster's, or comes of one.
  int chain_depth = 0;          // How many effects of the ground are under way, one inside another.
  int chain_length = 0;         // How many the outermost has led to.
  bool on_ground = false;       // The effects in hand are those of terrain, fire or gas.
  bool hero_has_acted = false;  // The command is carried out, and the world is taking its turn.

  bool left_floor = false;
  std::optional<Deed> deed;  // What the hero's command came to, if a later one can build on that.
  Mishaps mishaps;

  // Ground can move a creature onto more ground, as ice does, and a mod could make that a loop.
  // So each link of such a chain asks first.
  bool may_chain() {
    constexpr int kLongestChain = 64;
    if (chain_depth == 0) chain_length = 0;
    return ++chain_length <= kLongestChain;
  }

  // Notes a harm that comes of the hero's own command, and not of the ground or a monster's reply.
  // A quill is a reply. The blast of something that the hero kills is not.
  void note_harm_to(const Creature& victim) {
    mishaps.backfired |= victim.is_hero() && !hero_has_acted && !replying && !on_ground;
  }

  // The creature as the hero perceives it.
  Who who(const Creature& creature) const;

  void tell(Event event);
  void tell(event::Notice notice);

  // These tell nothing of what the hero cannot see.
  void tell_of(const Creature& creature, Event event);
  void tell_of(const Creature& creature, event::Happening what);
  void tell_at(Point cell, Event event);
};

}  // namespace emberdeep
