#include "window/layout/rows.hpp"

namespace emberdeep::window {
namespace {

Block details_of(const LayoutContext& cx, const ui::MenuPanel& panel, int width, bool roomy) {
  const Metrics& m = cx.metrics;
  const ui::Row& entry = panel.rows[panel.selected];
  const std::optional<ui::Icon> icon = icon_of_row(entry);
  Block picture = icon && roomy ? backed(padded(art(*icon, 2 * m.icon()), m.gap(), m.gap()),
                                         piece::Halo{Palette::kBrass})
                                : Block{};
  const int room = width - width_in_row(picture, m.pt(8));
  const bool named = roomy || panel.form != ui::Form::List;
  Block heading = named
                      ? row({std::move(picture), text(cx, ui::Line{ui::strong(name_of_row(entry))},
                                                      room, {roomy ? m.heading() : m.body()})},
                            m.pt(8))
                      : Block{};
  return column({std::move(heading), text(cx, entry.about, width, {m.prose()}),
                 text(cx, ui::Line{ui::toned(entry.refusal, Tone::Warning)}, width, {m.small()})},
                m.pt(m.is_small() ? 2 : 8));
}

}  // namespace

std::optional<ui::Icon> icon_of_row(const ui::Row& entry) {
  if (entry.face.icon) return entry.face.icon;
  return entry.label.empty() ? std::nullopt : entry.label.front().icon;
}

ui::Line words_of_row(const ui::Row& entry) {
  if (!entry.face.name.empty()) return {ui::plain(entry.face.name)};
  ui::Line line = entry.label;
  if (!line.empty() && line.front().icon) line.erase(line.begin());
  return line;
}

std::string name_of_row(const ui::Row& entry) {
  return ui::words_of(words_of_row(entry));
}

std::string key_of_row(const ui::Row& entry) {
  return entry.key ? ui::key_label(*entry.key) : "";
}

Hotspot row_hotspot(const ui::MenuPanel& panel, int index, Hotspot::Role role) {
  const ui::Row& entry = panel.rows[index];
  return {.role = role,
          .id = entry.id,
          .name = name_of_row(entry),
          .tip = {entry.refusal},
          .selected = index == panel.selected,
          .refused = !entry.refusal.empty()};
}

ButtonSpec row_button(const ui::MenuPanel& panel, int index) {
  const ui::Row& entry = panel.rows[index];
  return {.id = entry.id,
          .label = name_of_row(entry),
          .icon = entry.face.icon,
          .keys = key_of_row(entry),
          .skin = index == panel.selected ? Skin::Selected : Skin::Button,
          .refusal = entry.refusal,
          .role = Hotspot::Role::Row};
}

// The description's room does not depend on what is selected, so that the rows never move.
Block with_details(const LayoutContext& cx, const ui::MenuPanel& panel, Size room,
                   const std::function<Block(int width)>& list) {
  const Metrics& m = cx.metrics;
  const int gap = m.pt(m.is_small() ? 4 : 10);
  const int padding = m.pt(m.is_small() ? 6 : 12);
  const auto details = [&](Size size, bool roomy) {
    const Size inside{size.width - (2 * padding), size.height - (2 * padding)};
    Block pane = scrolled(cx, Pane::Side, inside,
                          [&](int width) { return details_of(cx, panel, width, roomy); });
    return framed(sized(std::move(pane), inside, Align::Start, Align::Start), {Skin::Well},
                  padding);
  };
  if (room.width >= m.pt(600) || (m.is_low() && room.width >= m.pt(380))) {
    const int left = std::max(room.width * 52 / 100, std::min(m.pt(290), room.width - m.pt(130)));
    Block rows = scrolled(cx, Pane::Main, {left, room.height}, list);
    const int height = std::max(rows.size.height, std::min(room.height, m.text_pt(340)));
    return row({std::move(rows), details({room.width - left - gap, height}, !m.is_small())}, gap,
               Align::Start);
  }
  const bool is_list = panel.form == ui::Form::List;
  const int least =
      std::min(room.height * (is_list ? 30 : 42) / 100, m.text_pt(is_list ? 110 : 200));
  Block rows = scrolled(cx, Pane::Main, {room.width, room.height - least - gap}, list);
  // A short list leaves it more.
  const int height =
      std::clamp(room.height - rows.size.height - gap, least, std::max(least, m.text_pt(200)));
  return column({std::move(rows), details({room.width, height}, false)}, gap);
}

std::vector<ButtonSpec> accept_button(const LayoutContext& cx, const std::string& words) {
  if (cx.device != ui::Device::Touch) return {};
  return {{.id = ui::kAccept, .label = words, .skin = Skin::Primary}};
}

}  // namespace emberdeep::window
