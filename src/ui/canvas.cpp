#include "ui/canvas.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/algorithms.hpp"
#include "base/unicode.hpp"

namespace emberdeep::ui {
namespace {

Glyph glyph_for(char32_t code) {
  if (is_control(code)) return {U'?', '?'};
  if (code < 0x80) return {code, static_cast<char>(code)};
  constexpr std::u32string_view kRich = U"─│┌┐└┘…▲▼█▀▄■·≈Ω↖↑↗←→↙↓↘’‘“”–—";
  constexpr std::string_view kPlain = R"(-|++++~^v#"_#.~|\^/<>/v\''""--)";
  static_assert(kRich.size() == kPlain.size());
  const std::size_t found = kRich.find(code);
  return {code, found == std::u32string_view::npos ? '?' : kPlain[found]};
}

char32_t edge_of(Rect box, Point at) {
  const auto third = [](int value, int low, int end) {
    return static_cast<int>(value > low) + static_cast<int>(value == end - 1);
  };
  constexpr std::u32string_view kPieces = U"┌─┐│ │└─┘";
  return kPieces[(3 * third(at.y, box.y, box.bottom())) + third(at.x, box.x, box.right())];
}

}  // namespace

Canvas::Canvas(Size size, const Theme& theme) : theme_(&theme) {
  frame_.background = theme.background;
  frame_.trim = {theme.accent, theme.border, theme.tones[Tone::Good], theme.tones[Tone::Bad],
                 theme.hues[Hue::Blue]};
  frame_.cells = Grid<Cell>(size, {.style = {theme.tones[Tone::Plain], theme.background}});
}

void Canvas::put(Point at, const Cell& cell) {
  if (!frame_.cells.contains(at)) return;
  frame_.cells[at] = cell;
  std::erase_if(frame_.icons, [&](const Icon& icon) { return icon.at == at; });
}

int Canvas::write(Point at, const Line& line, int room) {
  const bool cut = width_of(line) > room;
  int used = 0;
  for (const Span& span : line) {
    for (const char32_t code : from_utf8(span.text)) {
      if (used >= room) return used;
      const Glyph glyph = glyph_for(cut && used == room - 1 ? U'…' : code);
      const Point here = at + Point{used++, 0};
      put(here, {glyph, {span.ink, theme_->background, span.emphasis}});
      if (span.item && frame_.cells.contains(here)) frame_.icons.push_back({here, *span.item});
    }
  }
  return used;
}

void Canvas::write_centred(int y, const Line& line) {
  write({std::max(0, (size().width - width_of(line)) / 2), y}, line, size().width);
}

void Canvas::write_rows(Rect area, const Prose& rows, int first) {
  for (int y = 0; y < area.height && first + y < count_of(rows); ++y) {
    write({area.x, area.y + y}, rows[first + y], area.width);
  }
}

void Canvas::highlight(Rect area, Rgb paper) {
  area.for_each([&](Point at) {
    if (!frame_.cells.contains(at)) return;
    frame_.cells[at].style = {theme_->bright, paper, Emphasis::Standout};
  });
}

void Canvas::bar(Rect area, std::string_view label, std::string_view value, int amount, int most,
                 Rgb colour) {
  const int gap = std::max(1, area.width - width_of(label) - width_of(value) - 2);
  write(area.corner(), {theme_->plain(fmt::format(" {}{:{}}{} ", label, "", gap, value))},
        area.width);
  area.for_each([&](Point at) {
    if (frame_.cells.contains(at)) frame_.cells[at].style.paper = theme_->trough;
  });
  // Rounded up, so that only nothing looks like nothing.
  const std::int64_t whole = std::max(most, 1);
  const std::int64_t share = std::clamp<std::int64_t>(amount, 0, whole) * area.width;
  highlight({area.x, area.y, static_cast<int>((share + whole - 1) / whole), 1}, colour);
}

Rect Canvas::panel(Rect area, std::string_view title, Rgb edge) {
  area.for_each(
      [&](Point at) { put(at, {glyph_for(edge_of(area, at)), {edge, theme_->background}}); });
  add({.area = area});
  if (!title.empty()) {
    const Rgb ink = edge == theme_->border ? theme_->accent : edge;
    write({area.x + 1, area.y}, {{fmt::format(" {} ", title), ink, Emphasis::Strong}},
          area.width - 2);
  }
  return {area.x + 2, area.y + 1, area.width - kPanelMargin.width,
          area.height - kPanelMargin.height};
}

void Canvas::scroll_marks(Rect panel, int first, int shown, int total) {
  const auto mark = [&](int y, const char* text, KeyName key) {
    const Rect area{panel.right() - 10, y, 8, 1};
    write(area.corner(), {theme_->strong(text)}, area.width);
    add({area, Key{key}});
  };
  if (first > 0) mark(panel.y, " ▲ more ", KeyName::PageUp);
  if (first + shown < total) mark(panel.bottom() - 1, " ▼ more ", KeyName::PageDown);
}

std::optional<Hotspot> Canvas::hotspot_at(Point at) const {
  std::optional<Hotspot> topmost;
  for (const Hotspot& spot : hotspots_) {
    if (spot.area.contains(at)) topmost = spot;
  }
  return topmost;
}

Rect centred_panel(Size screen, Size text) {
  const int width = std::min(text.width + kPanelMargin.width, screen.width);
  const int height = std::min(text.height + kPanelMargin.height, screen.height - 1);
  return {(screen.width - width) / 2, (screen.height - 1 - height) / 2, width, height};
}

}  // namespace emberdeep::ui
