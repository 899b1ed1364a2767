#pragma once

// Works out the bytes that turn the last frame into the next.
//
// Sending every cell of every frame flickers, and crawls over a slow line. So the painter remembers
// what the terminal shows, and sends only the cells that differ. A step of the lantern recolours a
// few cells on each of many rows. In reading order, each would need two colour codes, which cost
// more than a jump of the cursor, so the cells are sorted to paint one colour at a time.

#include <optional>
#include <string>

#include "cells/frame.hpp"
#include "terminal/palette.hpp"
#include "terminal/terminfo.hpp"

namespace emberdeep::terminal {

class Painter {
 public:
  Painter(Terminfo info, Capabilities capabilities)
      : info_(std::move(info)), capabilities_(capabilities) {}

  std::string paint(const cells::Frame& frame);

  // The screen no longer shows what was painted.
  void forget();

 private:
  struct PaintedCell {
    Pen pen;
    char32_t code = 0;  // 0 where the screen's contents are unknown.
    cells::Accents accents{};
    int width = 1;
    bool operator==(const PaintedCell&) const = default;
  };

  PaintedCell painted_as(const cells::Cell& cell, const Pen& pen) const;
  std::string write(Point at);
  std::string switch_to(const Pen& pen);
  std::string move_to(Point at);
  std::string place_caret(std::optional<Point> caret);

  Terminfo info_;
  Capabilities capabilities_;
  Grid<PaintedCell> shown_;
  std::optional<Pen> pen_;
  std::optional<Point> cursor_;
  std::optional<bool> caret_shown_;
};

}  // namespace emberdeep::terminal
