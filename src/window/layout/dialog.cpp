#include "window/layout/dialog.hpp"

#include "ui/scene/icons.hpp"
#include "window/layout/hud.hpp"

namespace emberdeep::window {
namespace {

ui::Rgb trim_of(ui::Mood mood) {
  if (mood == ui::Mood::Plain) return Palette::kBrass;
  return mood == ui::Mood::Defeat ? Palette::kBlood : Palette::kGold;
}

Block dialog_header(const LayoutContext& cx, const Dialog& dialog, int width) {
  const Metrics& m = cx.metrics;
  Block close = cx.model.offers(ui::kBack) && !dialog.title.empty()
                    ? icon_button(cx, ui::kBack,
                                  cx.device == ui::Device::Gamepad ? "pad_east" : "close", "Close")
                    : Block{};
  const bool staged = dialog.mood != ui::Mood::Plain;
  const int room = width - width_in_row(close, m.gap());
  const ui::Rgb ink =
      dialog.mood == ui::Mood::Defeat ? cx.theme().tones[Tone::Bad] : cx.theme().accent;
  Block title = fitted(cx, {ui::plain(dialog.title)}, room, m.is_low() ? 1 : 2,
                       {staged ? m.banner() : m.heading(), Align::Start, ink});
  if (title.size == Size{}) return {};
  return row(
      {sized(std::move(title), {room, 0}, staged ? Align::Centre : Align::Start), std::move(close)},
      m.gap());
}

Block dialog_block(const LayoutContext& cx, const Dialog& dialog, Size room) {
  const Metrics& m = cx.metrics;
  const int gap = m.pt(m.is_small() ? 4 : 10);
  const int padding = m.padding() + m.dot();
  const int width = room.width - (2 * padding);
  Block header = dialog_header(cx, dialog, width);
  Block footer =
      button_grid(cx, dialog.footer, width, m.pt(cx.device == ui::Device::Gamepad ? 104 : 76));
  const int height =
      room.height - (2 * padding) - header.size.height - footer.size.height - (2 * gap);
  Block body = sized(dialog.body({width, height}), {width, 0});
  return framed(column({std::move(header), std::move(body), std::move(footer)}, gap),
                {Skin::Panel, trim_of(dialog.mood)}, padding);
}

// The dialog rises from the bottom, and leaves at least the hero and its neighbours above it.
void add_sheet(const LayoutContext& cx, Layout& layout, const Dialog& dialog) {
  const Metrics& m = cx.metrics;
  const Rect safe = cx.safe();
  const int least_map = m.pt(96);
  Block lesson = m.is_tall() ? lesson_card(cx, safe.width) : Block{};
  const int top = std::max(m.pt(56), std::min(lesson.size.height, safe.height / 5));
  const Size room{std::min(safe.width, m.text_pt(dialog.width)), safe.height - least_map - top};
  const Rect sheet = layout.place(dialog_block(cx, dialog, room), safe, Align::Centre, Align::End,
                                  Box::Kind::Dialog);
  layout.clear = above(safe, sheet, m.gap());
  std::vector<Block> extras;
  extras.push_back(std::move(lesson));
  extras.push_back(vitals(cx, m.is_tall() ? safe.width : m.text_pt(300)));
  for (Block& extra : extras) {
    if (extra.size.height > layout.clear.height - least_map + m.pt(8)) continue;
    extra.hotspots.clear();
    layout.clear =
        below(layout.clear, layout.place(std::move(extra), layout.clear, {}, {}), m.gap());
  }
}

void add_docked(const LayoutContext& cx, Layout& layout, const Dialog& dialog) {
  const Metrics& m = cx.metrics;
  const Rect safe = cx.safe();
  const int most = safe.width - (m.is_low() ? m.pt(130) : safe.width * 35 / 100);
  const Size room{std::min(most, m.text_pt(dialog.width)), safe.height};
  const Rect dock = layout.place(dialog_block(cx, dialog, room), safe, Align::End, Align::Centre,
                                 Box::Kind::Dialog);
  layout.clear = between(safe.corner(), {dock.x - m.gap(), safe.bottom()});
  const Rect rest = layout.clear;
  if (rest.width < m.pt(220)) return;
  Block state = vitals(cx, std::min(rest.width, m.text_pt(300)));
  state.hotspots.clear();
  layout.clear = below(layout.clear, layout.place(std::move(state), rest, {}, {}), m.gap());
  Block lesson = lesson_card(cx, std::min(rest.width, m.text_pt(480)));
  if (lesson.size.height < layout.clear.height / 2)
    layout.clear =
        above(layout.clear, layout.place(std::move(lesson), rest, {}, Align::End), m.gap());
}

}  // namespace

void add_dialog(const LayoutContext& cx, Layout& layout, const Dialog& dialog) {
  const Metrics& m = cx.metrics;
  const Rect safe = cx.safe();
  if (!cx.model.hud || dialog.centred) {
    layout.veil = 55;
    const Size room{std::min(safe.width, m.text_pt(dialog.width)),
                    std::min(safe.height, m.text_pt(700))};
    layout.place(dialog_block(cx, dialog, room), safe, Align::Centre, Align::Centre,
                 Box::Kind::Dialog);
    return;
  }
  // A short question is nearer to hand under the hero than at the side.
  if (m.is_tall() || (dialog.title.empty() && !m.is_low())) {
    add_sheet(cx, layout, dialog);
  } else {
    add_docked(cx, layout, dialog);
  }
  layout.stage = layout.clear;
}

}  // namespace emberdeep::window
