// A menu as a list of rows, or as a grid of commands.

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/scene/icons.hpp"
#include "window/layout/dialog.hpp"
#include "window/layout/rows.hpp"
#include "window/layout/screens.hpp"

namespace emberdeep::window {
namespace {

bool has_details(const ui::MenuPanel& panel) {
  return !panel.cards &&
         std::ranges::any_of(panel.rows, [](const ui::Row& entry) { return !entry.about.empty(); });
}

// Nothing in a menu of sliders is final, so a tap may act without selecting first.
bool has_sliders(const ui::MenuPanel& panel) {
  return std::ranges::any_of(panel.rows, &ui::Row::slides);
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
  Block picture = icon ? art(*icon, m.icon(), greyed_if(refused)) : Block{};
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

}  // namespace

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
