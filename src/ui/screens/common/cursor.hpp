#pragma once

#include <vector>

#include "protocol/view.hpp"
#include "ui/model/action.hpp"

namespace emberdeep::ui {

// A cell of the map that the player steers, or sends from one stop to the next.
class Cursor {
 public:
  // With no stops, it starts on the hero.
  Cursor(const View& view, std::vector<Point> stops)
      : floor_(view.map.size()),
        stops_(std::move(stops)),
        at_(stops_.empty() ? view.hero.at : stops_.front()) {}

  Point at() const { return at_; }
  bool has_stops() const { return !stops_.empty(); }
  void move_to(Point cell);

  // A screen's own controls, and after them those that `steer` takes.
  static Controls with_steering(Controls controls);
  void steer(ActionId id);

 private:
  void cycle(int step);

  Size floor_;
  std::vector<Point> stops_;
  Point at_;
};

}  // namespace emberdeep::ui
