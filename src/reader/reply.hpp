#pragma once

#include <deque>
#include <string>

#include "reader/survey.hpp"
#include "ui/input.hpp"

namespace emberdeep::reader {

// What comes of some typed words: lines to say now, and input to hand to the interface.
struct Reply {
  Lines lines;
  std::deque<ui::Input> inputs;
  bool ends_line = false;  // Any words that follow are dropped.
  bool unwinds = false;    // Whatever menus are open then close.
};

inline Reply objection(std::string reason) {
  return {.lines = {std::move(reason)}, .ends_line = true};
}

inline Reply pressing(const std::vector<ui::Key>& keys) {
  return {.inputs = {keys.begin(), keys.end()}};
}

inline Reply clicking(const View& view, Point cell) {
  if (!view.map.contains(cell)) return objection("That is beyond the edge of the floor.");
  return {.inputs = {ui::Mouse{.gesture = ui::Gesture::Click, .map_cell = cell}}};
}

// "1. sword".
inline std::string numbered(int index, const std::string& label) {
  return std::to_string(index + 1) + ". " + label;
}

}  // namespace emberdeep::reader
