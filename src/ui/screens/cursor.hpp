#pragma once

#include <vector>

#include "ui/screen.hpp"

namespace emberdeep::ui {

// A cell of the map that the movement keys steer, and that Tab takes from one stop to the next.
class Cursor {
 public:
  // With no stops, it starts on the hero.
  Cursor(const View& view, std::vector<Point> stops)
      : stops_(std::move(stops)), at_(stops_.empty() ? view.hero.at : stops_.front()) {}

  Point at() const { return at_; }
  bool has_stops() const { return !stops_.empty(); }
  void move_to(Point cell) { at_ = cell; }
  void steer(const State& state, Key key);

 private:
  void cycle(int step);

  std::vector<Point> stops_;
  Point at_;
};

}  // namespace emberdeep::ui
