#pragma once

// Words for the Ember, and for the sites where it can be given up to win the run.

#include <string>
#include <vector>

#include "ui/state/knowledge.hpp"

namespace emberdeep::ui {

// "your lantern", or "the Ember" once that has taken its place.
std::string light_name(const HeroView& hero);

// The sites that the hero knows of on this floor. The way out is not among them.
std::vector<Point> ending_sites(const Knowledge& known);

// "You can drop the Ember down the black well. It wins the run, with -1000 to the score."
std::string site_summary(const Knowledge& known, Point site);

// "There is no way back. It wins the run, with -1000 to the score."
std::string ending_note(const EndingEntry& ending);

}  // namespace emberdeep::ui
