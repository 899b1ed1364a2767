#include "ui/scene/scene.hpp"

#include "base/algorithms.hpp"

namespace emberdeep::ui {
namespace {

void draw_map(Canvas& canvas, const State& state, const Overlay& overlay, Rect area) {
  MapLayer layer = map_layer(state, overlay);
  layer.area = area;
  layer.origin = state.camera;
  const Point shift = layer.origin - area.corner();
  area.for_each([&](Point at) {
    Cell& cell = canvas.frame().cells[at];
    if (layer.cells.contains(at + shift)) {
      cell = layer.cells[at + shift].letter;
      canvas.add({.area = {at.x, at.y, 1, 1}, .map_cell = at + shift});
    }
    cell.shows_map = true;
  });
  if (overlay.cursor) canvas.frame().caret = *overlay.cursor - shift;
  canvas.frame().map = std::move(layer);
}

// The last `count` messages, a paragraph for each turn.
Prose recent_paragraphs(const State& state, int count) {
  const std::vector<Message>& messages = state.log.messages();
  const int first_fresh = count_of(messages) - state.log.fresh();
  Prose paragraphs;
  for (int i = std::max(0, count_of(messages) - count); i < count_of(messages); ++i) {
    if (paragraphs.empty() || i == first_fresh || messages[i].turn != messages[i - 1].turn) {
      paragraphs.emplace_back();
    }
    const std::string gap = paragraphs.back().empty() ? "" : " ";
    paragraphs.back().push_back(state.theme.toned(
        gap + folded_text(messages[i]), i < first_fresh ? Tone::Quiet : messages[i].tone));
  }
  return paragraphs;
}

Line hint_line(const Theme& theme, const Hint& hint) {
  return {theme.strong(hint.label.empty() ? key_label(hint.key) : hint.label),
          theme.plain(" " + hint.meaning)};
}

}  // namespace

Prose log_rows(const State& state, Size room) {
  constexpr int kShortestMessage = 8;
  Prose rows =
      wrap(recent_paragraphs(state, room.width * room.height / kShortestMessage), room.width);
  if (count_of(rows) > room.height) rows.erase(rows.begin(), rows.end() - room.height);
  return rows;
}

bool news_overflows(const State& state) {
  const Rect area = layout_of(state.screen).log;
  return count_of(wrap(recent_paragraphs(state, state.log.fresh()), area.width)) > area.height;
}

void draw_scene(Canvas& canvas, const State& state, const Overlay& overlay) {
  const Layout layout = layout_of(canvas.size());
  draw_map(canvas, state, overlay, layout.map);
  draw_sidebar(canvas, state, layout.sidebar);
  canvas.write_rows(layout.log, log_rows(state, {layout.log.width, layout.log.height}));
}

void draw_hints(Canvas& canvas, const Hints& hints) {
  constexpr int kGap = 2;
  if (hints.empty()) return;
  const Size size = canvas.size();
  const int kept = width_of(hint_line(canvas.theme(), hints.back())) + kGap;
  int x = 0;
  for (const Hint& hint : hints) {
    const Line line = hint_line(canvas.theme(), hint);
    const int width = width_of(line);
    if (&hint != &hints.back() && x + width + kept >= size.width) continue;
    canvas.write({x, size.height - 1}, line, width);
    canvas.add({{x, size.height - 1, width, 1}, hint.key});
    x += width + kGap;
  }
}

}  // namespace emberdeep::ui
