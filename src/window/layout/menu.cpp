// A menu as a list, and what its other forms share with that.

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/scene/icons.hpp"
#include "window/layout/screens.hpp"

namespace emberdeep::window {
namespace {

bool has_details(const ui::MenuPanel& panel) {
  return !panel.cards &&
         std::ranges::any_of(panel.rows, [](const ui::Row& entry) { return !entry.about.empty(); });
}

// Nothing in such a menu is final, so one tap does.
bool has_sliders(const ui::MenuPanel& panel) {
  return std::ranges::any_of(panel.rows, &ui::Row::slides);
}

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

Block slider(const LayoutContext& cx, const ui::Row& entry, int width) {
  const Metrics& m = cx.metrics;
  const auto arrow = [&](ui::ActionVerb verb, std::string_view picture) {
    return pressable(sized(art(ui::emblem(picture), m.icon()), {m.touch(), m.touch()}),
                     {.id = {verb}, .name = std::string(picture), .row = entry.id});
  };
  const int room = width - (2 * m.touch());
  return row({arrow(ui::ActionVerb::Left, "left"),
              sized(fitted(cx, entry.face.note, room, 2, {m.small(), Align::Centre}), {room, 0}),
              arrow(ui::ActionVerb::Right, "right")},
             0);
}

Block list_row(const LayoutContext& cx, const ui::MenuPanel& panel, int index, int width) {
  const Metrics& m = cx.metrics;
  const ui::Row& entry = panel.rows[index];
  const int gap = m.pt(6);
  // Grey words could not be read on the selection.
  const bool refused = !entry.refusal.empty() && index != panel.selected;
  const std::optional<ui::Icon> icon = icon_of_row(entry);
  Block picture =
      icon ? art(*icon, m.icon(), refused ? piece::Art::Look::Greyed : piece::Art::Look::Plain)
           : Block{};
  Block keys = m.is_small() && entry.slides ? Block{} : hint(cx, {}, key_of_row(entry));
  int room = width - (2 * gap) - width_in_row(picture, gap) - width_in_row(keys, gap);
  Block value = entry.slides
                    ? slider(cx, entry, std::min(room * 3 / 5, (2 * m.touch()) + m.text_pt(80)))
                    : text(cx, entry.face.note, room * 2 / 5, {m.small(), Align::End});
  room -= width_in_row(value, gap);
  const std::optional<ui::Rgb> ink =
      refused ? std::optional(cx.theme().tones[Tone::Quiet]) : std::nullopt;
  const ui::Line name = words_of_row(entry);
  const bool one_word = ui::words_of(name).find(' ') == std::string::npos;
  Block words = column(
      {fitted(cx, name, room, one_word ? 1 : 4, {m.body(), {}, ink}),
       panel.cards ? text(cx, entry.about, room, {m.small()}) : Block{},
       panel.cards ? text(cx, ui::Line{ui::toned(entry.refusal, Tone::Warning)}, room, {m.small()})
                   : Block{}},
      m.dot());
  words = padded(sized(std::move(words), {room, 0}, Align::Start), 0, m.gap());
  Block whole = row({std::move(picture), std::move(words), std::move(value), std::move(keys)}, gap);
  whole = backed(sized(std::move(whole), {width, m.touch()}),
                 piece::Plate{index == panel.selected ? Skin::Selected : Skin::Button});
  const bool hides_details = has_details(panel) && !has_sliders(panel) && !entry.about.empty();
  return pressable(
      std::move(whole),
      row_hotspot(panel, index, hides_details ? Hotspot::Role::Card : Hotspot::Role::Row));
}

Block list_of(const LayoutContext& cx, const ui::MenuPanel& panel, int width) {
  const Metrics& m = cx.metrics;
  std::vector<Block> rows;
  rows.reserve(panel.rows.size());
  for (int index = 0; index < count_of(panel.rows); ++index)
    rows.push_back(list_row(cx, panel, index, width));
  return column({text(cx, panel.preface, width, {m.body()}), column(std::move(rows), m.dot())},
                m.pt(8));
}

Block command_grid(const LayoutContext& cx, const ui::MenuPanel& panel, int width) {
  const Metrics& m = cx.metrics;
  std::vector<Block> parts;
  std::vector<ButtonSpec> specs;
  const auto end_section = [&] {
    parts.push_back(button_grid(cx, std::exchange(specs, {}), width, m.text_pt(150)));
  };
  for (int index = 0; const ui::Row& entry : panel.rows) {
    if (!entry.face.section.empty()) {
      end_section();
      parts.push_back(padded(
          text(cx, ui::Line{ui::strong(entry.face.section)}, width, {m.heading()}), 0, m.gap()));
    }
    specs.push_back(row_button(panel, index++));
  }
  end_section();
  Block grid = column(std::move(parts), m.pt(8));
  for (std::size_t index = 0; index < grid.hotspots.size(); ++index)
    grid.hotspots[index].tip = {ui::words_of(panel.rows[index].label)};
  return grid;
}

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

void add_menu(const LayoutContext& cx, Layout& layout, const ui::MenuPanel& panel) {
  Dialog dialog{.title = panel.title};
  const auto list = [&](int width) { return list_of(cx, panel, width); };
  if (panel.form == ui::Form::Commands) {
    dialog.width = 720;
    dialog.centred = true;
    dialog.body = [&](Size room) {
      return scrolled(cx, Pane::Main, room,
                      [&](int width) { return command_grid(cx, panel, width); });
    };
  } else if (has_details(panel)) {
    dialog.width = cx.model.hud && !cx.metrics.is_low() ? 480 : 820;
    dialog.body = [&](Size room) { return with_details(cx, panel, room, list); };
    if (!has_sliders(panel)) dialog.footer = accept_button(cx, "Choose");
  } else {
    dialog.width = panel.cards ? 500 : 440;
    dialog.body = [&](Size room) { return scrolled(cx, Pane::Main, room, list); };
  }
  add_dialog(cx, layout, dialog);
}

}  // namespace emberdeep::window
