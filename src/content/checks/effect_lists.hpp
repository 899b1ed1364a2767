#pragma once

#include <optional>
#include <span>
#include <vector>

#include "content/checks/place.hpp"

namespace emberdeep::checks {

// One `effects = [...]`, and whose it is.
struct EffectList {
  std::span<const Effect> effects;
  Place place;
  Aim aim;
  std::optional<AbilityKind> ability;
  std::optional<MonsterKind> monster;
  std::optional<Trigger> trigger;
};

// Every list in the content. Those of the abilities come first, in their order.
std::vector<EffectList> effect_lists(const Audit& audit);

// The ability that one effect of a list invokes, if it does.
std::optional<AbilityKind> invoked_by(const EffectList& list, int index);

}  // namespace emberdeep::checks
