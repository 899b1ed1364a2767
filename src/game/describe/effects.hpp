#pragma once

// Plain words for effects, written from the same data that the interpreter runs.

#include <span>
#include <string>

#include "content/content.hpp"
#include "protocol/catalogue.hpp"

namespace emberdeep {

// A clause with no capital or full stop: "deals 2d6 fire damage; sets the ground alight".
std::string describe_effects(const Content& content, std::span<const Effect> effects,
                             bool aimed_at_user = false, std::string_view target = "the target");

// A sentence: "A missile, range 6: deals 2d6 fire damage."
std::string describe_power(const Content& content, const Power& power);

// What it does, and what it costs.
std::vector<std::string> describe_ability(const Content& content, const AbilityDef& ability);

}  // namespace emberdeep
