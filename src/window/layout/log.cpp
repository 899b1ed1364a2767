// The last messages, over a corner of the map.

#include "base/algorithms.hpp"
#include "window/layout/hud.hpp"

namespace emberdeep::window {

// The last three paragraphs, of which the older are fainter.
void add_log(const LayoutContext& cx, Layout& layout, Rect room) {
  const Metrics& m = cx.metrics;
  const ui::Hud& hud = *cx.model.hud;
  const int width = std::min(room.width, m.text_pt(560)) - (2 * m.gap());
  ui::Prose paragraphs = hud.history;
  append(paragraphs, hud.news);
  const int news = count_of(hud.news);
  const int shown = std::min(count_of(paragraphs), std::max(news, m.is_small() ? 1 : 3));
  constexpr int kMostOldLines = 4;
  std::vector<Block> lines;
  bool cut = false;
  int height = 0;
  for (int age = 0; age < shown && height <= room.height; ++age) {
    const int opacity = age < news ? 100 : 85 - (15 * age);
    std::vector<Block> rows = wrapped(cx, paragraphs[paragraphs.size() - 1 - age], width,
                                      {m.prose(), {}, {}, opacity, true});
    // What has been read already is worth no more than the first few lines.
    if (age >= std::max(news, 1) && count_of(lines) + count_of(rows) > kMostOldLines) break;
    for (; !rows.empty(); rows.pop_back()) {
      height += rows.back().size.height;
      cut = height > room.height && age < news;
      if (height > room.height) break;
      lines.insert(lines.begin(),
                   backed(padded(std::move(rows.back()), m.gap(), 0), Tint{kBlack, 68}));
    }
  }
  Block log = column(std::move(lines), 0);
  const ui::ActionId messages = ui::id_of(ui::Action::Messages);
  if (cut && cx.model.offers(messages) && room.height >= m.touch()) {
    // A frame shows that it can be pressed for the rest.
    log =
        pressable(sized(std::move(log), {m.touch(), m.touch()}, Align::Start, Align::End),
                  {.id = messages, .name = "Messages", .tip = {"There is more: see all messages"}});
    log = backed(std::move(log), piece::Plate{Skin::Glass, Palette::kBrass});
  }
  layout.clear =
      above(layout.clear, layout.place(std::move(log), room, {}, Align::End, Box::Kind::Porous), 0);
}

}  // namespace emberdeep::window
