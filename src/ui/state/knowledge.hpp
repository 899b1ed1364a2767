#pragma once

// What the interface often wants to know of the hero's Knowledge.

#include "protocol/knowledge.hpp"

namespace emberdeep::ui {

inline bool refuses(const Knowledge& known, const Command& command, Refusal cause) {
  const Failure refusal = known.queries.check(command);
  return refusal && refusal->is(cause);
}

constexpr bool is_badly_hurt(const Vitals& vitals) {
  return vitals.hp * 3 <= vitals.max_hp;
}

}  // namespace emberdeep::ui
