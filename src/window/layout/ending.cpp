// The end of a run, or of the tutorial.

#include "base/algorithms.hpp"
#include "ui/scene/icons.hpp"
#include "window/layout/dialog.hpp"
#include "window/layout/rows.hpp"
#include "window/layout/screens.hpp"

namespace emberdeep::window {
namespace {

Block ending_picture(const LayoutContext& cx, const ui::MenuPanel& panel, int width) {
  const Metrics& m = cx.metrics;
  if (panel.mood == ui::Mood::Defeat) {
    if (m.is_small()) return {};
    return backed(padded(art(ui::emblem("skull"), 2 * m.icon()), m.pt(10), m.pt(10)),
                  piece::Halo{Palette::kBlood});
  }
  const Size scene = piece::Illustration::kBanner;
  const int dot =
      std::min(width / scene.width, m.pixels.height * (m.is_low() ? 30 : 24) / 100 / scene.height);
  if (dot == 0) return {};
  return framed(filled({scene.width * dot, scene.height * dot}, piece::Illustration{panel.scene}),
                {Skin::Well}, 0);
}

// The score, and then what it is made of.
Block score_panel(const LayoutContext& cx, const ui::Prose& aside, int width) {
  if (aside.empty()) return {};
  const Metrics& m = cx.metrics;
  const int room = width - (2 * m.pt(6));
  ui::Line parts;
  for (auto line = aside.begin() + 1; line != aside.end(); ++line) {
    if (!parts.empty()) parts.push_back(ui::quiet(" \u00b7 "));
    append(parts, *line);
  }
  Block both = column({text(cx, aside.front(), room, {m.heading(), Align::Centre}),
                       text(cx, parts, room, {m.small(), Align::Centre})},
                      m.dot(), Align::Centre);
  return framed(sized(std::move(both), {room, 0}), {Skin::Well}, m.pt(6));
}

Block ending_body(const LayoutContext& cx, const ui::MenuPanel& panel, int width) {
  const Metrics& m = cx.metrics;
  std::vector<ButtonSpec> specs;
  specs.reserve(panel.rows.size());
  for (int index = 0; index < count_of(panel.rows); ++index)
    specs.push_back(row_button(panel, index));
  Block buttons =
      button_grid(cx, specs, width, m.text_pt(cx.device == ui::Device::Touch ? 128 : 164));
  for (std::size_t index = 0; index < specs.size(); ++index) {
    buttons.hotspots[index].tip = {ui::words_of(panel.rows[index].label), panel.rows[index].about};
  }
  return sized(column({ending_picture(cx, panel, width),
                       text(cx, panel.preface, width, {m.prose(), Align::Centre}),
                       score_panel(cx, panel.aside, width), std::move(buttons)},
                      m.pt(8), Align::Centre),
               {width, 0});
}

}  // namespace

void add_ending(const LayoutContext& cx, Layout& layout, const ui::MenuPanel& panel) {
  const bool died = panel.mood == ui::Mood::Defeat;
  add_dialog(cx, layout,
             {.title = panel.title,
              .width = died ? 480 : 760,
              .body =
                  [&](Size room) {
                    return scrolled(cx, Pane::Main, room,
                                    [&](int width) { return ending_body(cx, panel, width); });
                  },
              .mood = panel.mood,
              .centred = !died});
}

}  // namespace emberdeep::window
