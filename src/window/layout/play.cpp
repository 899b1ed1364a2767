// The screen of play. The hotbar is placed first, and then the prompts, the log and the HUD each
// take their share of the room that is left.

#include "window/layout/hud.hpp"
#include "window/layout/screens.hpp"

namespace emberdeep::window {

void add_play(const LayoutContext& cx, Layout& layout, const ui::PlayPanel& panel) {
  if (!panel.hotbar) return;
  const Metrics& m = cx.metrics;
  const Rect room = add_hotbar(cx, layout, *panel.hotbar, cx.safe());
  layout.stage = layout.clear = room;
  // The large dial stands higher than the rest of the bar.
  const Rect beside_dial = above(room, layout.boxes.front().area, m.gap());

  const int width = m.is_tall() ? room.width : room.width / 2;
  const Rect prompts =
      layout.place(prompt_row(cx, layout, *panel.hotbar, width), room, Align::End, Align::End);
  Rect log = m.is_tall() ? above(room, prompts, m.gap()) : beside_dial;
  if (!m.is_tall()) log.width = room.width - width - m.gap();
  const int log_height = std::min(m.text_pt(110), room.height / (cx.model.lesson ? 7 : 4));
  log = {log.x, log.bottom() - log_height, log.width, log_height};
  const std::size_t before = layout.boxes.size();
  add_log(cx, layout, log);

  Rect rest = above(beside_dial, prompts, m.gap());
  if (layout.boxes.size() > before) rest = above(rest, layout.boxes.back().area, m.gap());
  layout.clear = above(layout.clear, prompts, 0);
  add_hud(cx, layout, rest);
}

}  // namespace emberdeep::window
