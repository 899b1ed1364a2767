#pragma once

#include <optional>
#include <string>

#include "terminal/palette.hpp"
#include "terminal/terminfo.hpp"
#include "ui/frame.hpp"

namespace emberdeep::terminal {

struct Abilities {
  int colours = 0;
  bool unicode = false;
};

// Works out the bytes that turn the last frame into the next.
//
// A step of the lantern recolours a few cells on each of many rows. Curses would paint those in
// reading order, with two colour codes for each; this paints one colour at a time.
class Painter {
 public:
  Painter(Terminfo info, Abilities abilities) : info_(std::move(info)), abilities_(abilities) {}

  std::string paint(const ui::Frame& frame);

  // The screen no longer shows what was painted.
  void forget();

 private:
  struct Mark {
    Pen pen;
    char32_t code = 0;  // 0 where the screen's contents are unknown.
    bool operator==(const Mark&) const = default;
  };

  Mark mark_for(const ui::Cell& cell, ui::Rgb background) const;
  std::string take_up(const Pen& pen);
  std::string move_to(Point at);
  std::string place_caret(std::optional<Point> caret);

  Terminfo info_;
  Abilities abilities_;
  Grid<Mark> shown_;
  std::optional<Pen> pen_;
  std::optional<Point> cursor_;
  std::optional<bool> caret_shown_;
};

}  // namespace emberdeep::terminal
