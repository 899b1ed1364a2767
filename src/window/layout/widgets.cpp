#include "window/layout/widgets.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/scene/icons.hpp"
#include "window/input/pad_map.hpp"

namespace emberdeep::window {
namespace {

ui::Rgb fill_colour(const LayoutContext& cx, ui::Meter::Fill fill) {
  const ui::Theme& theme = cx.theme();
  const std::array deep{theme.health, theme.danger, theme.fatigue, theme.oil};
  const std::array bright{theme.tones[Tone::Good], theme.tones[Tone::Bad],
                          theme.tones[Tone::Notable], theme.tones[Tone::Warning]};
  const auto index = static_cast<std::size_t>(fill);
  return blend(deep[index], bright[index], is_dark(theme.background) ? 28 : 8);
}

Block button_face(const LayoutContext& cx, const ButtonSpec& spec, int width, bool fills) {
  const Metrics& m = cx.metrics;
  const int gap = m.pt(6);
  const bool greyed = !spec.refusal.empty();
  Block picture = spec.icon ? art(*spec.icon, m.icon(), greyed_if(greyed)) : Block{};
  Block keys = hint(cx, spec.id, spec.keys);
  const int room = width - width_in_row(picture, gap) - width_in_row(keys, gap);
  const Type type = m.body(spec.skin == Skin::Primary ? Typeface::Bold : Typeface::Plain);
  const ui::Span name = greyed ? ui::quiet(spec.label) : ui::plain(spec.label);
  const int lines = spec.label.find(' ') == std::string::npos ? 1 : 2;
  Block words = column({fitted(cx, {name}, room, lines, {type}),
                        fitted(cx, {ui::plain(spec.note)}, room, 2, {m.small()})},
                       0);
  if (fills) words = sized(std::move(words), {room, 0}, spec.icon ? Align::Start : Align::Centre);
  return row({std::move(picture), std::move(words), std::move(keys)}, gap);
}

Block button_with_face(const LayoutContext& cx, const ButtonSpec& spec, Block face, int height) {
  const Metrics& m = cx.metrics;
  const bool refused = !spec.refusal.empty();
  Block whole =
      sized(padded(std::move(face), m.pt(8), m.pt(4)), {m.touch(), std::max(height, m.touch())});
  const Skin skin = refused && spec.skin != Skin::Selected ? Skin::Greyed : spec.skin;
  return pressable(backed(std::move(whole), piece::Plate{skin}),
                   {.role = spec.role,
                    .id = spec.id,
                    .name = spec.label,
                    .tip = tip_of(spec),
                    .selected = spec.skin == Skin::Selected,
                    .refused = refused});
}

}  // namespace

Block art(const ui::Icon& icon, int side, piece::Art::Look look) {
  return filled({side, side}, piece::Art{icon, look});
}

Block hint(const LayoutContext& cx, ui::ActionId id, const std::string& keys) {
  const Metrics& m = cx.metrics;
  if (cx.device == ui::Device::Gamepad) {
    const std::optional<ui::PadButton> pad = pad_button_for(cx.model, id);
    return pad ? art(ui::pad_icon(*pad), m.icon()) : Block{};
  }
  if (cx.device == ui::Device::Touch || keys.empty()) return {};
  Block name = label(cx, ui::quiet(keys), m.pt(64), {m.caption()});
  return backed(sized(padded(std::move(name), m.pt(4), m.pt(2)), {m.pt(18), 0}),
                piece::Plate{Skin::Well});
}

ui::Card tip_of(const ButtonSpec& spec) {
  if (!spec.refusal.empty() || spec.about.empty()) return {spec.refusal};
  return {spec.label, {{ui::plain(spec.about)}}};
}

Block button(const LayoutContext& cx, const ButtonSpec& spec, int width, bool fills) {
  return button_with_face(cx, spec, button_face(cx, spec, width - (2 * cx.metrics.pt(8)), fills),
                          0);
}

Block icon_button(const LayoutContext& cx, ui::ActionId id, std::string_view emblem,
                  const std::string& name) {
  const Metrics& m = cx.metrics;
  Block face = sized(art(ui::emblem(emblem), m.icon()), {m.touch(), m.touch()});
  return pressable(backed(std::move(face), piece::Plate{Skin::Button}),
                   {.id = id, .name = name, .tip = {name}});
}

Block button_grid(const LayoutContext& cx, const std::vector<ButtonSpec>& specs, int width,
                  int least) {
  const int gap = cx.metrics.gap();
  const int columns = std::clamp((width + gap) / (least + gap), 1, std::max(1, count_of(specs)));
  const int each = column_width(width, columns, gap);
  std::vector<Block> faces;
  int height = 0;
  for (const ButtonSpec& spec : specs) {
    faces.push_back(button_face(cx, spec, each - (2 * cx.metrics.pt(8)), true));
    height = std::max(height, faces.back().size.height + (2 * cx.metrics.pt(4)));
  }
  for (std::size_t i = 0; i < specs.size(); ++i)
    faces[i] = button_with_face(cx, specs[i], std::move(faces[i]), height);
  return flow(std::move(faces), width, gap);
}

std::vector<ButtonSpec> offered_buttons(const LayoutContext& cx) {
  std::vector<ButtonSpec> specs;
  for (const ui::Button& offered : cx.model.buttons) {
    if (offered.id == ui::ActionId{} || offered.id == ui::kBack) continue;
    specs.push_back({.id = offered.id,
                     .label = capitalised(offered.label),
                     .keys = offered.keys.substr(0, offered.keys.find('/', 1)),
                     .skin = offered.id == ui::kAccept ? Skin::Primary : Skin::Button,
                     .refusal = offered.refusal});
  }
  return specs;
}

void stamp(const LayoutContext& cx, Block& tile, const ui::Span& span, Align across, Align down) {
  const int inset = cx.metrics.dot();
  Block mark = label(cx, span, tile.size.width * 2 / 3,
                     {.type = cx.metrics.caption(Typeface::Bold), .edged = true});
  tile.put(sized(std::move(mark), {tile.size.width - (3 * inset), tile.size.height - inset}, across,
                 down),
           {inset * 3 / 2, inset / 2});
}

Block meter_bar(const LayoutContext& cx, const ui::Meter& meter, int change, int width, Type type) {
  const int inset = cx.metrics.pt(5);
  Block bar = filled({width, type.line_height() + (2 * cx.metrics.dot())},
                     piece::Gauge{meter.amount, meter.most, change, fill_colour(cx, meter.fill)});
  const TextStyle style{.type = type, .ink = cx.theme().bright, .edged = true};
  const Size inside{width - (2 * inset), bar.size.height};
  const std::string value =
      change == 0 ? meter.value : fmt::format("{} ({:+})", meter.value, change);
  Block figures = label(cx, ui::plain(value), inside.width, style);
  Block name = text(cx, ui::Line{ui::plain(meter.label)}, cx.metrics.pixels.width, style);
  if (name.size.width + inset + figures.size.width <= inside.width)
    bar.put(sized(std::move(name), inside, Align::Start), {inset, 0});
  bar.put(sized(std::move(figures), inside, Align::End), {inset, 0});
  return bar;
}

Block scrolled(const LayoutContext& cx, Pane pane, Size room,
               const std::function<Block(int width)>& content) {
  room.height = std::max(room.height, 1);
  Block inside = content(room.width);
  if (inside.size.height <= room.height)
    return sized(std::move(inside), {room.width, 0}, Align::Start);
  const int bar = 2 * cx.metrics.dot();
  inside = content(room.width - bar - cx.metrics.dot());
  const int whole_height = std::max(inside.size.height, room.height);
  const int most = whole_height - room.height;
  const int offset = std::clamp(cx.scrolls[pane], 0, most);
  std::erase_if(inside.pieces, [&](const Piece& part) {
    return part.area.bottom() <= offset || part.area.y >= offset + room.height;
  });
  Block view{room};
  view.put(std::move(inside), {0, -offset});
  for (Piece& part : view.pieces) part.clip = bounds(room);
  for (Hotspot& hotspot : view.hotspots) hotspot.clip = bounds(room);
  view.scrollers.push_back({pane, bounds(room), offset, most});

  const int thumb =
      std::min(room.height, std::max(cx.metrics.pt(16), room.height * room.height / whole_height));
  const auto travelled =
      static_cast<int>(std::int64_t{room.height - thumb} * offset / std::max(1, most));
  view.put(filled({bar, room.height}, Tint{Palette(cx.theme()).well}), {room.width - bar, 0});
  view.put(filled({bar, thumb}, Tint{Palette::kBrass}), {room.width - bar, travelled});
  return view;
}

}  // namespace emberdeep::window
