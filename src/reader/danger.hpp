#pragma once

#include "reader/prompt.hpp"
#include "ui/state/knowledge.hpp"

namespace emberdeep::reader {

// What is said before anything else.
struct Dangers {
  Lines pressing;  // It will cost the hero to ignore these, so they are said every turn.
  Lines nearby;    // Marks and clouds that do the hero no harm where things stand.

  Lines all() const;
};

Dangers dangers(const Knowledge& known);

// Whether the hero is on marks, or in a hazard that goes on hurting.
bool stands_in_harm(const Knowledge& known);

}  // namespace emberdeep::reader
