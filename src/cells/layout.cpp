#include "cells/layout.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "cells/parts.hpp"

namespace emberdeep::cells {
namespace {

void draw_log(Canvas& canvas, const ui::Hud& hud, Rect area) {
  ui::Prose rows = wrap(hud.news, area.width);
  for (auto old = hud.history.rbegin(); old != hud.history.rend() && count_of(rows) < area.height;
       ++old) {
    ui::Line read = *old;
    for (ui::Span& span : read) span.tone = Tone::Quiet;
    const ui::Prose more = wrap(read, area.width);
    rows.insert(rows.begin(), more.begin(), more.end());
  }
  canvas.write_rows(area, rows, std::max(0, count_of(rows) - area.height));
}

// Across the top of the map.
void draw_lesson(Canvas& canvas, const ui::Card& lesson, Rect area) {
  if (lesson.text.empty()) return;
  const ui::Prose rows = wrap(lesson.text, area.width - kBoxMargin.width);
  area.height = count_of(rows) + kBoxMargin.height;
  canvas.write_rows(canvas.box(area, lesson.title, canvas.theme().accent), rows);
}

bool is_wanted(const ui::Button& button, const Frame& frame) {
  if (button.when == ui::Button::When::Always) return true;
  if (button.when == ui::Button::When::PageOverflows) return frame.page_overflows;
  const Rect log = regions_of(frame.cells.size()).log;
  return count_of(wrap(frame.model.hud->news, log.width)) > log.height;
}

// Those that do not fit are left out, but never the last.
void draw_buttons(Canvas& canvas, const ui::ScreenModel& model) {
  constexpr int kGap = 2;
  if (model.buttons.empty()) return;
  const auto line_of = [](const ui::Button& button) {
    return ui::Line{ui::strong(button.keys), ui::plain(" " + button.label)};
  };
  const Size size = canvas.size();
  const int kept = width_of(line_of(model.buttons.back())) + kGap;
  int x = 0;
  for (const ui::Button& button : model.buttons) {
    const ui::Line line = line_of(button);
    const int width = width_of(line);
    const bool fits = &button == &model.buttons.back() || x + width + kept < size.width;
    if (!fits || !is_wanted(button, canvas.frame())) continue;
    canvas.write({x, size.height - 1}, line, width);
    canvas.add({{x, size.height - 1, width, 1}, button.id});
    x += width + kGap;
  }
}

void draw_banner(Canvas& canvas, const std::string& text) {
  constexpr int kMostRows = 4;
  const int width = std::min(width_of(text) + 2, canvas.size().width);
  const ui::Prose rows = wrap(ui::Line{ui::plain(text)}, width - 2);
  const Rect area{0, 0, width, std::min(count_of(rows), kMostRows)};
  area.for_each([&](Point at) { canvas.put(at, Cell{}); });
  canvas.write_rows({1, 0, width - 2, area.height}, rows);
  canvas.highlight(area, canvas.theme().selection);
}

void ask_for_room(Canvas& canvas) {
  const Size size = canvas.size();
  const std::string text =
      fmt::format("Emberdeep needs {}x{}. This is {}x{}: please make it larger.",
                  kSmallestScreen.width, kSmallestScreen.height, size.width, size.height);
  const ui::Prose rows = wrap(ui::Line{ui::plain(text)}, size.width);
  int y = std::max(0, (size.height - count_of(rows)) / 2);
  for (const ui::Line& row : rows) canvas.write_centred(y++, row);
}

}  // namespace

Regions regions_of(Size screen) {
  const int side = std::clamp(screen.width - 81, 23, 32);
  const int log = std::clamp(screen.height - 41, 4, 10);
  const int top = screen.height - log - 1;
  return {.map = {0, 0, screen.width - side - 1, top},
          .sidebar = {screen.width - side, 0, side, top},
          .log = {0, top, screen.width, log}};
}

Frame GridLayout::lay_out(ui::ScreenModel model, Size screen) {
  const Cell blank{.style = {model.theme.tones[Tone::Plain], model.theme.background}};
  Frame frame{Grid<Cell>(screen, blank), std::move(model), is_cramped(screen)};
  Canvas canvas(frame);
  if (frame.cramped) {
    frame.model.map.reset();
    ask_for_room(canvas);
    return frame;
  }
  const ui::ScreenModel& shown = frame.model;
  const Regions regions = regions_of(screen);
  if (shown.map && shown.hud) {
    SteadyCamera& camera = shown.map->visit.recorded ? replay_camera_ : camera_;
    const Point origin = camera.aim(*shown.map, {regions.map.width, regions.map.height});
    draw_map(canvas, *shown.map, regions.map, origin);
    draw_sidebar(canvas, *shown.hud, regions.sidebar);
    draw_log(canvas, *shown.hud, regions.log);
  }
  if (shown.lesson) draw_lesson(canvas, *shown.lesson, regions.map);
  std::visit([&](const auto& panel) { draw(canvas, panel); }, shown.panel);
  draw_buttons(canvas, shown);
  if (!shown.banner.empty()) draw_banner(canvas, shown.banner);
  return frame;
}

}  // namespace emberdeep::cells
