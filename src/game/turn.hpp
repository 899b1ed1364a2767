#pragma once

#include "game/world.hpp"
#include "protocol/event.hpp"

namespace emberdeep {

// One step in progress: the world that it changes, and the account that the hero gets of it.
struct Turn {
  explicit Turn(World& changing) : world(changing), content(*changing.content) {}

  World& world;
  const Content& content;
  Events events;
  bool reacting = false;
  int ground_depth = 0;         // How many effects of the ground are under way, one inside another.
  int ground_chain = 0;         // How many the outermost has led to.
  bool hero_has_acted = false;  // The command is carried out, and the world is taking its turn.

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
