#pragma once

#include <string>
#include <vector>

#include "ui/state.hpp"

// The hero's surroundings, in words.
namespace emberdeep::reader {

using Lines = std::vector<std::string>;

// Something that can be named, examined and gone to.
struct Thing {
  std::string name;
  Point at;
  std::string remark;  // "hunting"
  std::optional<CreatureId> monster;
};
using Things = std::vector<Thing>;

// "goblin, 3 north 2 east, hunting".
std::string mention(const View& view, const Thing& thing);

// Each gives the nearest first.
Things enemies(const ui::State& state);
Things items_seen(const ui::State& state);
Things exits(const ui::State& state);
Things things_in_view(const ui::State& state);
Things things_remembered(const ui::State& state);

// How far the hero could walk in each direction, and what would end the walk.
Lines ways_around(const ui::State& state);

// Where attacks are about to land, and which steps lead clear of them. Empty if none is.
std::string marks_report(const View& view);

std::string health_report(const HeroView& hero);
std::string fatigue_report(const HeroView& hero);
Lines status_report(const ui::State& state);

// A line for each paragraph that has words in it.
Lines read_out(const ui::Prose& prose);

}  // namespace emberdeep::reader
