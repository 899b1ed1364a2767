// The panels that take only a few lines to draw.

#include "base/algorithms.hpp"
#include "cells/parts.hpp"

namespace emberdeep::cells {
namespace {

// Wraps a text, and until it fits joins neighbouring paragraphs: first those whose joining saves a
// row, and of those the shortest.
ui::Prose run_together(ui::Prose text, Size room) {
  const auto rows_in = [&](const auto& words) { return count_of(wrap(words, room.width)); };
  const auto with_next = [&](int at) {
    ui::Line both = text[at];
    both.push_back(ui::plain(" "));
    append(both, text[at + 1]);
    return both;
  };
  const auto cost = [&](int at) {
    const ui::Line both = with_next(at);
    return std::pair(rows_in(both) - rows_in(text[at]) - rows_in(text[at + 1]), width_of(both));
  };
  if (rows_in(text) > room.height)
    std::erase_if(text, [](const ui::Line& line) { return line.empty(); });
  while (text.size() > 1 && rows_in(text) > room.height) {
    int best = 0;
    for (int at = 1; at + 1 < count_of(text); ++at) {
      if (cost(at) < cost(best)) best = at;
    }
    text[best] = with_next(best);
    text.erase(text.begin() + best + 1);
  }
  return wrap(text, room.width);
}

}  // namespace

// The tooltip goes in a corner of the map, on a row that the pointer is not in.
void draw(Canvas& canvas, const ui::PlayPanel& panel) {
  if (!panel.tooltip) return;
  const Frame& frame = canvas.frame();
  const Rect map = frame.map_area;
  const Point at{map.x, panel.tooltip->cell.y == frame.map_origin.y ? map.bottom() - 1 : map.y};
  const int width = canvas.write(at, {ui::plain(" " + panel.tooltip->text + " ")}, map.width);
  canvas.highlight({at.x, at.y, width, 1}, canvas.theme().selection);
}

// A question takes the place of the log, so that the map stays in view.
void draw(Canvas& canvas, const ui::ConfirmPanel& panel) {
  const Rect inside = canvas.box(regions_of(canvas.size()).log, "Are you sure?",
                                 canvas.theme().tones[Tone::Warning]);
  canvas.write_rows(inside,
                    wrap(ui::Line{ui::plain(panel.question), ui::strong(" (y/n)")}, inside.width));
}

void draw(Canvas& canvas, const ui::AimPanel& panel) {
  const std::string& caution = panel.aimed.caution;
  canvas.write_rows(
      canvas.box(regions_of(canvas.size()).log, panel.title),
      {{ui::plain(panel.aimed.text)},
       {caution.empty() ? ui::quiet(panel.about) : ui::toned(caution, Tone::Warning)}});
}

// The card lies over the sidebar, unless the cursor is on that side. A whole card is wider.
void draw(Canvas& canvas, const ui::ExaminePanel& panel) {
  constexpr int kWidth = 40;
  const int room = canvas.size().height - 1 - kBoxMargin.height;
  const int width = panel.whole ? kSmallestScreen.width : kWidth;
  const ui::Prose rows = panel.whole
                             ? run_together(panel.card.text, {width - kBoxMargin.width, room})
                             : wrap(panel.card.text, width - kBoxMargin.width);
  const int right = canvas.size().width - width;
  const bool clear = canvas.frame().caret->x < right;
  const int height = std::min(count_of(rows), room) + kBoxMargin.height;
  const Rect inside = canvas.box({clear ? right : 0, 0, width, height}, panel.card.title);
  canvas.write_rows(inside, rows);
  if (count_of(rows) > inside.height)
    canvas.write({inside.x, inside.bottom()}, {ui::strong(" Space: more ")}, inside.width);
}

void draw(Canvas& canvas, const ui::TextPanel& panel) {
  const int width = std::max(ui::TextPanel::kLongest, width_of(panel.text)) + 2;
  const Rect inside = canvas.box(centred_box(canvas.size(), {width, 1}), panel.question);
  const int used = canvas.write(inside.corner(), {ui::plain(panel.text)}, inside.width);
  canvas.frame().caret = inside.corner() + Point{used, 0};
}

void draw(Canvas& canvas, const ui::KeyPanel& panel) {
  constexpr int kWidth = 58;
  const ui::Prose rows = wrap(panel.card.text, kWidth);
  const Rect box = centred_box(canvas.size(), {kWidth, count_of(rows)});
  canvas.write_rows(canvas.box(box, panel.card.title), rows);
}

void draw(Canvas& canvas, const ui::OverviewPanel& /*panel*/) {
  draw_whole_map(canvas, *canvas.frame().model.map);
}

void draw(Canvas& canvas, const ui::ReplayPanel& panel) {
  if (panel.damage.empty()) return;
  const Rect area = bounds(canvas.size()).grown(-2);
  canvas.write_rows(area, wrap(ui::Line{ui::toned(panel.damage, Tone::Bad)}, area.width));
}

}  // namespace emberdeep::cells
