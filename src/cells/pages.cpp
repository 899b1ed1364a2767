#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "cells/parts.hpp"

namespace emberdeep::cells {
namespace {

ui::Prose rows_of(const ui::Page& page) {
  constexpr int kMarginWidth = 7;
  if (page.margin.empty()) return wrap(page.text, kWidestText);
  ui::Prose rows;
  for (int index = 0; index < count_of(page.text); ++index) {
    std::string note = page.margin[index];
    for (ui::Line& row : wrap(page.text[index], kWidestText - kMarginWidth)) {
      row.insert(row.begin(),
                 ui::quiet(fmt::format("{:<{}}", std::exchange(note, ""), kMarginWidth)));
      rows.push_back(std::move(row));
    }
  }
  return rows;
}

void draw_tabs(Canvas& canvas, const ui::PagesPanel& panel, Point at) {
  for (int index = 0; index < count_of(panel.pages); ++index) {
    const ui::Line label{ui::plain(" " + panel.pages[index].title + " ")};
    const Rect area{at.x, at.y, canvas.write(at, label, kWidestText), 1};
    if (index == panel.current) canvas.highlight(area, canvas.theme().selection);
    canvas.add({area, {ui::ActionVerb::Choose, index}});
    at.x = area.right() + 1;
  }
}

}  // namespace

void draw(Canvas& canvas, const ui::PagesPanel& panel) {
  const ui::Page& page = panel.pages[panel.current];
  const ui::Prose rows = rows_of(page);
  // The box suits the longest page, so that it keeps still as they turn.
  int longest = std::max(1, count_of(rows));
  for (const ui::Page& other : panel.pages) longest = std::max(longest, count_of(other.text));
  for (const ui::Page& other : panel.pages) {
    // Wrapping can only add rows, and a box that fills the screen can grow no more.
    const bool fills = longest + kBoxMargin.height >= canvas.size().height - 1;
    if (!fills && &other != &page) longest = std::max(longest, count_of(rows_of(other)));
  }
  const Rect box = centred_box(canvas.size(), {kWidestText, longest});
  const Rect inside = canvas.box(box, panel.pages.size() == 1 ? page.title : "");
  if (panel.pages.size() > 1) draw_tabs(canvas, panel, {box.x + 1, box.y});

  const int last = std::max(0, count_of(rows) - inside.height);
  int first = 0;
  for (const ui::Scroll move : panel.scrolls)
    first = std::clamp(first + move.rows + (move.screenfuls * inside.height), 0, last);
  canvas.write_rows(inside, rows, first);
  canvas.scroll_marks(box, first, inside.height, count_of(rows));
  canvas.frame().page_overflows = last > 0;
}

}  // namespace emberdeep::cells
