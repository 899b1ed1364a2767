#pragma once

#include <string>
#include <vector>

#include "reader/prompt.hpp"
#include "ui/settings/manner.hpp"
#include "ui/state/knowledge.hpp"

// The hero's surroundings, in words.
namespace emberdeep::reader {

using ui::Manner;

// Something that can be named, examined and gone to.
struct Thing {
  std::string name;
  Point at;
  std::string remark;  // "hunting"
  std::optional<CreatureId> monster;
  std::string note;  // Whole sentences.
};
using Things = std::vector<Thing>;

// "goblin, 3 north 2 east, hunting".
std::string mention(const View& view, const Thing& thing);

// Each gives the nearest first.
Things enemies(const Knowledge& known);
Things allies(const Knowledge& known);
Things sounds(const View& view);
Things items_seen(const Knowledge& known);
Things exits(const Knowledge& known);
Things things_in_view(const Knowledge& known);
Things things_remembered(const Knowledge& known);

// Whether the hero could stand there at no cost, but for any attack that is about to land.
bool is_safe_ground(const Knowledge& known, Point at);

// How far the hero could walk in each direction, and what would end the walk.
Lines ways_around(const Knowledge& known, Manner manner);

}  // namespace emberdeep::reader
