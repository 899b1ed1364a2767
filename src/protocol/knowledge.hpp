#pragma once

#include <span>

#include "protocol/catalogue.hpp"
#include "protocol/labels.hpp"
#include "protocol/queries.hpp"
#include "protocol/view.hpp"

namespace emberdeep {

// All that a client has to go on: the manual, the floor, and what the rules will answer. It only
// refers to them, so it is cheap to make for another floor or a moment of a replay, and is never
// kept.
struct Knowledge {
  const Catalogue& catalogue;
  const View& view;  // Empty until a run begins.
  const Queries& queries;
  Protection protection = Protection::Lasting;  // What a route may count on.
  const Labels* labels = nullptr;               // Null or empty unless creatures are numbered.
  std::span<const MonsterView> recalled;        // Those last seen on this floor rooted or asleep.
  const BitGrid* shunned = nullptr;  // Cells that a route must keep off, safe as they are.

  bool in_play() const { return view.map.size().width > 0 && view.state == RunState::Playing; }
  bool free_to_act() const { return view.state == RunState::Playing && !view.choice; }
  // A replay has no rules to ask.
  bool is_live() const { return queries.check != nullptr; }
  bool allows(const Command& command) const { return !queries.check(command); }
};

}  // namespace emberdeep
