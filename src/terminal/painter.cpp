#include "terminal/painter.hpp"

#include <map>
#include <vector>

#include "base/last_answer.hpp"
#include "base/unicode.hpp"

namespace emberdeep::terminal {

std::string Painter::paint(const cells::Frame& frame) {
  const Size size = frame.cells.size();
  if (shown_.size() != size) {
    forget();
    shown_ = Grid<PaintedCell>(size);
  }
  // Some terminals scroll as soon as their last cell is written.
  const bool spare_corner = info_.flag("am") && !info_.flag("xenl");
  // Changing pens costs more bytes than moving the cursor.
  std::map<Pen, std::vector<Point>> changed;
  LastAnswer<cells::Style, Pen> pens;
  bounds(size).for_each([&](Point at) {
    const Point end = at + Point{frame.cells[at].width, 1};
    if (spare_corner && end == Point{size.width, size.height}) return;
    const cells::Cell& cell = frame.cells[at];
    const PaintedCell painted =
        painted_as(cell, pens(cell.style, [&] {
                     return pen_for(cell.style, frame.model.theme.background, capabilities_);
                   }));
    if (std::exchange(shown_[at], painted) != painted && painted.width > 0)
      changed[painted.pen].push_back(at);
  });

  std::string bytes = changed.empty() ? "" : place_caret(std::nullopt);
  for (const auto& [pen, cells] : changed) {
    for (const Point at : cells) bytes += write(at);
  }
  return bytes + place_caret(frame.caret);
}

void Painter::forget() {
  shown_ = {};
  pen_.reset();
  cursor_.reset();
  caret_shown_.reset();
}

Painter::PaintedCell Painter::painted_as(const cells::Cell& cell, const Pen& pen) const {
  const char32_t rich = cell.glyph.code;
  PaintedCell painted{pen, static_cast<char32_t>(cell.glyph.ascii)};
  // A character of another width than its place would push the rest of its row aside.
  if (capabilities_.unicode && (rich < 0x80 || display_width(rich) == cell.width))
    painted = {painted.pen, rich, cell.accents, cell.width};
  // All blanks on one paper look the same.
  if (painted.code == U' ' && !painted.pen.reverse) painted.pen = {.paper = painted.pen.paper};
  return painted;
}

std::string Painter::write(Point at) {
  const PaintedCell& cell = shown_[at];
  std::string bytes = switch_to(cell.pen);
  bytes += move_to(at);
  bytes += to_utf8(cell.code);
  for (const char32_t accent : cell.accents) {
    if (accent != 0) bytes += to_utf8(accent);
  }
  // Terminals differ over some wide characters and accents, so the cursor is placed anew after one.
  const bool sure = cell.width == 1 && cell.accents == cells::Accents{};
  cursor_ = sure && at.x + 1 < shown_.size().width ? std::optional(at + Point{1, 0}) : std::nullopt;
  return bytes;
}

std::string Painter::switch_to(const Pen& pen) {
  std::string bytes;
  if (!pen_ || pen_->bold != pen.bold || pen_->dim != pen.dim || pen_->reverse != pen.reverse) {
    bytes = info_.code("sgr0");
    if (pen.bold) bytes += info_.code("bold");
    if (pen.dim) bytes += info_.code("dim");
    if (pen.reverse) bytes += info_.code("rev");
    pen_ = {pen.bold, pen.dim, pen.reverse};
  }
  if (pen.paper != Pen::kDefault && std::exchange(pen_->paper, pen.paper) != pen.paper) {
    bytes += info_.code("setab", pen.paper);
  }
  if (pen.ink != Pen::kDefault && std::exchange(pen_->ink, pen.ink) != pen.ink) {
    bytes += info_.code("setaf", pen.ink);
  }
  return bytes;
}

std::string Painter::move_to(Point at) {
  const std::optional<Point> from = std::exchange(cursor_, at);
  if (from == at) return "";
  if (from && from->y == at.y && from->x < at.x) {
    std::string hop = info_.code("cuf", at.x - from->x);
    if (!hop.empty()) return hop;
  }
  return info_.code("cup", at.y, at.x);
}

std::string Painter::place_caret(std::optional<Point> caret) {
  const bool wanted = caret && shown_.contains(*caret);
  std::string bytes = wanted ? move_to(*caret) : "";
  if (std::exchange(caret_shown_, wanted) != wanted)
    bytes += info_.code(wanted ? "cnorm" : "civis");
  return bytes;
}

}  // namespace emberdeep::terminal
