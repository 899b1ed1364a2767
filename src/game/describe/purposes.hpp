#pragma once

#include "content/content.hpp"
#include "protocol/entries/entry.hpp"

namespace emberdeep {

// What a power is good for, judged by its verbs. It lets a bot use a mod's potion sensibly.
EnumSet<Purpose> purposes_of(const Content& content, const Power& power);

}  // namespace emberdeep
