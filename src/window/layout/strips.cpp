// Screens that leave the map free, and keep to a strip along the bottom: aiming, the overview and
// a replay.

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "ui/scene/icons.hpp"
#include "window/layout/hud.hpp"
#include "window/layout/screens.hpp"

namespace emberdeep::window {
namespace {

// Returns the part of the window that is left above the strip.
Rect add_strip(const LayoutContext& cx, Layout& layout, int points,
               const std::function<Block(int width)>& content) {
  const Metrics& m = cx.metrics;
  const Rect safe = cx.safe();
  const int padding = m.pt(m.is_small() ? 8 : 12);
  const int width = std::min(safe.width, m.text_pt(points)) - (2 * padding);
  Block strip = framed(sized(content(width), {width, 0}), {Skin::Panel}, padding);
  layout.clear =
      above(safe, layout.place(std::move(strip), safe, Align::Centre, Align::End), m.gap());
  layout.stage = layout.clear;
  return layout.clear;
}

// Words, with the screen's buttons beside them or beneath.
Block with_buttons(const LayoutContext& cx, int width,
                   const std::function<Block(int width)>& words) {
  const Metrics& m = cx.metrics;
  std::vector<ButtonSpec> specs = offered_buttons(cx);
  const ui::Button& way_out = cx.model.buttons.back();
  specs.push_back({.id = way_out.id, .label = "Back", .keys = way_out.keys});
  if (m.is_tall() || !m.is_low())
    return column({words(width), button_grid(cx, specs, width, m.pt(100))}, m.pt(6));
  std::vector<Block> each;
  each.reserve(specs.size());
  for (const ButtonSpec& spec : specs) each.push_back(button(cx, spec, width / count_of(specs)));
  Block buttons = row(std::move(each), m.dot());
  const int room = width - buttons.size.width - m.gap();
  if (room < m.text_pt(200)) return column({words(width), std::move(buttons)}, m.dot());
  return row({sized(words(room), {room, 0}, Align::Start), std::move(buttons)}, m.gap());
}

Block timeline(const LayoutContext& cx, const ui::ReplayPanel& panel, int width) {
  const Metrics& m = cx.metrics;
  const int dot = m.dot();
  const int skull = m.small_icon();
  const Size size{width, m.touch()};
  const auto along = [&](int move, int own_width) {
    const auto middle = static_cast<int>(std::int64_t{width} * move / std::max(1, panel.last_move));
    return std::clamp(middle - (own_width / 2), 0, std::max(0, width - own_width));
  };
  const int track = (size.height / 2) - (2 * dot);
  Block whole{size};
  whole.put(filled({width, 6 * dot}, piece::Gauge{panel.move, panel.last_move, 0, Palette::kBrass}),
            {0, track - dot});
  int written = 0;
  for (const ui::Milestone& stone : panel.milestones) {
    if (stone.boss) {
      whole.put(art(ui::emblem("skull"), skull), {along(stone.move, skull), 0});
      continue;
    }
    whole.put(filled({dot, 6 * dot}, Tint{cx.theme().bright}),
              {along(stone.move, dot), track - dot});
    Block depth = label(cx, ui::quiet(std::to_string(stone.depth)), width, {m.caption()});
    const Point corner{along(stone.move, depth.size.width), size.height - depth.size.height};
    if (corner.x < written) continue;
    written = corner.x + depth.size.width + dot;
    whole.put(std::move(depth), corner);
  }
  whole.put(filled({5 * dot, 10 * dot}, piece::Plate{Skin::Selected}),
            {along(panel.move, 5 * dot), track - (3 * dot)});
  return pressable(std::move(whole), {.role = Hotspot::Role::Timeline,
                                      .id = {ui::ActionVerb::Seek, panel.last_move},
                                      .name = "Timeline"});
}

Block replay_controls(const LayoutContext& cx, const ui::ReplayPanel& panel, int width) {
  using enum ui::ActionVerb;
  const Metrics& m = cx.metrics;
  std::vector<Block> keys;
  keys.push_back(icon_button(cx, {Left}, "left", "Step back"));
  keys.push_back(icon_button(cx, ui::kAccept, panel.playing ? "pause" : "play",
                             panel.playing ? "Pause" : "Play"));
  keys.push_back(icon_button(cx, {Right}, "right", "Step on"));
  keys.push_back(icon_button(cx, {Down}, "slower", "Slower"));
  keys.push_back(icon_button(cx, {Up}, "faster", "Faster"));
  keys.push_back(icon_button(cx, ui::id_of(ui::Action::Pack), "pack", "Pack"));
  keys.push_back(icon_button(cx, ui::kBack, "close", "Close"));
  Block buttons = row(std::move(keys), m.dot());
  const std::string place = fmt::format("Move {} of {}, at {} a second", panel.move,
                                        panel.last_move, panel.moves_per_second);
  const ui::Span status =
      panel.damage.empty() ? ui::quiet(place) : ui::toned(panel.damage, Tone::Bad);
  const int room = width - buttons.size.width - m.pt(8);
  if (room < m.pt(140))
    return column({fitted(cx, {status}, width, panel.damage.empty() ? 1 : 4, {m.small()}),
                   std::move(buttons)},
                  m.dot(), Align::Centre);
  return row({sized(fitted(cx, {status}, room, 2, {m.small()}), {room, 0}, Align::Start),
              std::move(buttons)},
             m.pt(8));
}

}  // namespace

void add_aim(const LayoutContext& cx, Layout& layout, const ui::AimPanel& panel) {
  const Metrics& m = cx.metrics;
  // The strip keeps one height as the cursor moves, or the map would jump.
  const auto words = [&](int width) {
    ui::Line aimed{ui::plain(panel.aimed.text + " "),
                   ui::toned(panel.aimed.caution, Tone::Warning)};
    const int lines = m.is_tall() || (m.is_low() && width < m.text_pt(320)) ? 3 : 2;
    const Type type = m.prose();
    if (m.is_low()) aimed.insert(aimed.begin(), ui::strong(panel.title + ". "));
    return column(
        {m.is_low() ? Block{}
                    : fitted(cx, {ui::strong(panel.title)}, width, 1,
                             {m.is_small() ? m.body() : m.heading()}),
         m.is_small() ? Block{} : text(cx, ui::Line{ui::quiet(panel.about)}, width, {m.small()}),
         sized(fitted(cx, aimed, width, lines, {type}),
               {0, lines * (type.line_height() + (type.size / 10))}, {}, Align::Start)},
        m.dot());
  };
  add_hud(cx, layout,
          add_strip(cx, layout, 640, [&](int width) { return with_buttons(cx, width, words); }));
}

void add_overview(const LayoutContext& cx, Layout& layout) {
  const ui::Button& place = cx.model.buttons.front();
  const auto words = [&](int width) {
    const Type type = cx.metrics.body();
    return sized(
        fitted(cx, {ui::strong(place.keys), ui::plain(" " + place.label)}, width, 1, {type}),
        {0, type.line_height()});
  };
  add_strip(cx, layout, 720, [&](int width) { return with_buttons(cx, width, words); });
}

void add_replay(const LayoutContext& cx, Layout& layout, const ui::ReplayPanel& panel) {
  const Metrics& m = cx.metrics;
  Rect room = add_strip(cx, layout, 900, [&](int width) {
    return column({timeline(cx, panel, width), replay_controls(cx, panel, width)}, m.dot(),
                  Align::Centre);
  });
  if (!cx.model.hud) return;
  const int height = std::min(m.text_pt(100), room.height / 5);
  add_log(cx, layout, {room.x, room.bottom() - height, room.width, height});
  room.height -= height;
  add_hud(cx, layout, room);
}

}  // namespace emberdeep::window
