#pragma once

#include <string>
#include <vector>

#include "protocol/view.hpp"
#include "reader/prompt.hpp"

namespace emberdeep::reader {

// What comes of some typed words: lines to say now, and input to hand to the interface.
struct Reply {
  Lines lines;
  std::vector<ui::Input> inputs;
  bool ends_line = false;   // Any words that follow are dropped.
  bool unwinds = false;     // Whatever menus are open then close.
  bool repeatable = false;  // It is an order that an empty line may give again.
};

inline Reply objection(std::string reason) {
  return {.lines = {std::move(reason)}, .ends_line = true};
}

inline Reply activating(ui::ActionId id) {
  return {.inputs = {ui::Activate{id}}};
}

inline Reply acting_on(const View& view, Point cell) {
  if (!view.map.contains(cell)) return objection("That is beyond the edge of the floor.");
  return {.inputs = {ui::PointAt{ui::PointAt::Intent::Act, cell}}};
}

// "1. sword".
inline std::string numbered(int index, const std::string& label) {
  return std::to_string(index + 1) + ". " + label;
}

}  // namespace emberdeep::reader
