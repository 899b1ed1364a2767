#pragma once

#include "protocol/catalogue.hpp"
#include "protocol/queries.hpp"
#include "protocol/view.hpp"

namespace emberdeep::ui {

// What the hero knows: the manual, the floor, and what the rules will answer. It only refers to
// them, so it is cheap to make for another floor or for a moment of a replay, and is never kept.
struct Knowledge {
  const Catalogue& catalogue;
  const View& view;  // Empty until a run begins.
  const Queries& queries;

  bool in_play() const { return view.map.size().width > 0 && view.state == RunState::Playing; }
  bool free_to_act() const { return view.state == RunState::Playing && !view.choice; }

  bool refuses(const Command& command, Refusal cause) const {
    const Failure refusal = queries.check(command);
    return refusal && refusal->is(cause);
  }
};

constexpr bool is_badly_hurt(const Vitals& vitals) {
  return vitals.hp * 3 <= vitals.max_hp;
}

}  // namespace emberdeep::ui
