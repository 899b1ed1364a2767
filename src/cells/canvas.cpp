#include "cells/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/algorithms.hpp"
#include "base/unicode.hpp"
#include "cells/styles.hpp"

namespace emberdeep::cells {
namespace {

ui::Glyph glyph_for(char32_t code) {
  if (is_control(code)) return {U'?', '?'};
  if (code < 0x80) return {code, static_cast<char>(code)};
  constexpr std::u32string_view kRich = U"─│┌┐└┘…▲▼█▀▄■·≈Ω↖↑↗←→↙↓↘’‘“”–—";
  constexpr std::string_view kPlain = R"(-|++++~^v#"_#.~|\^/<>/v\''""--)";
  static_assert(kRich.size() == kPlain.size());
  const std::size_t found = kRich.find(code);
  return {code,
          found == std::u32string_view::npos ? plain_letter(code).value_or('?') : kPlain[found]};
}

char32_t edge_of(Rect box, Point at) {
  const auto third = [](int value, int low, int end) {
    return static_cast<int>(value > low) + static_cast<int>(value == end - 1);
  };
  constexpr std::u32string_view kPieces = U"┌─┐│ │└─┘";
  return kPieces[(3 * third(at.y, box.y, box.bottom())) + third(at.x, box.x, box.right())];
}

ui::Rgb fill_colour(const ui::Theme& theme, ui::Meter::Fill fill) {
  const std::array colours{theme.health, theme.danger, theme.fatigue, theme.oil};
  return colours[static_cast<int>(fill)];
}

}  // namespace

void Canvas::put(Point at, const Cell& cell) {
  if (!frame_->cells.contains(at)) return;
  // Half of a wide character cannot be shown.
  if (const int width = frame_->cells[at].width; width != 1) {
    Cell& other_half = frame_->cells[at + Point{width == 0 ? -1 : 1, 0}];
    other_half = {.style = other_half.style};
  }
  frame_->cells[at] = cell;
}

void Canvas::put(Point at, const ui::Icon& icon) {
  put(at, letter_of(theme(), icon.symbol));
}

int Canvas::write(Point at, const ui::Line& line, int room) {
  const bool cut = width_of(line) > room;
  int used = 0;
  std::optional<Point> last;
  for (const ui::Span& span : line) {
    const Style style = style_of(theme(), span);
    for (const char32_t code : from_utf8(span.text)) {
      const int width = width_of(code);
      if (width == 0) {
        if (last) add_accent(*last, code);
        continue;
      }
      if (used >= room) return used;
      last = at + Point{used, 0};
      const bool ends = cut && used + width >= room;
      put_character(*last, ends ? U'…' : code, style);
      if (ends) return used + 1;
      used += width;
    }
  }
  return used;
}

void Canvas::put_character(Point at, char32_t code, const Style& style) {
  Grid<Cell>& cells = frame_->cells;
  if (!cells.contains(at)) return;
  const Point beside = at + Point{1, 0};
  put(at, Cell{glyph_for(code), style});
  if (width_of(code) == 2 && cells.contains(beside)) {
    put(beside, Cell{.style = style, .width = 0});
    cells[at].width = 2;
  }
}

// Joiners and variation selectors are left out, since terminals differ on how wide they make a
// cell.
void Canvas::add_accent(Point at, char32_t accent) {
  const bool selector = accent >= 0xFE00 && accent <= 0xFE0F;
  if (!frame_->cells.contains(at) || !is_combining(accent) || selector) return;
  Accents& accents = frame_->cells[at].accents;
  const std::span places(accents);
  if (const auto free = std::ranges::find(places, U'\0'); free != places.end()) *free = accent;
}

Rect Canvas::write_centred(int y, const ui::Line& line) {
  const int x = std::max(0, (size().width - width_of(line)) / 2);
  return {x, y, write({x, y}, line, size().width), 1};
}

void Canvas::write_rows(Rect area, const ui::Prose& rows, int first) {
  for (int y = 0; y < area.height && first + y < count_of(rows); ++y)
    write({area.x, area.y + y}, rows[first + y], area.width);
}

void Canvas::tint(Rect area, ui::Rgb ink) {
  area.for_each([&](Point at) {
    if (frame_->cells.contains(at)) frame_->cells[at].style.ink = ink;
  });
}

void Canvas::highlight(Rect area, ui::Rgb paper) {
  area.for_each([&](Point at) {
    if (frame_->cells.contains(at))
      frame_->cells[at].style = {theme().bright, paper, Emphasis::Standout};
  });
}

void Canvas::bar(Rect area, const ui::Meter& meter) {
  const int gap = std::max(1, area.width - width_of(meter.label) - width_of(meter.value) - 2);
  write(area.corner(), {ui::plain(fmt::format(" {}{:{}}{} ", meter.label, "", gap, meter.value))},
        area.width);
  area.for_each([&](Point at) {
    if (frame_->cells.contains(at)) frame_->cells[at].style.paper = theme().trough;
  });
  // The bar is rounded up, so that it looks empty only at zero.
  const std::int64_t whole = std::max(meter.most, 1);
  const std::int64_t share = std::clamp<std::int64_t>(meter.amount, 0, whole) * area.width;
  highlight({area.x, area.y, static_cast<int>((share + whole - 1) / whole), 1},
            fill_colour(theme(), meter.fill));
}

Rect Canvas::box(Rect area, std::string_view title, std::optional<ui::Rgb> edge) {
  const Style style{edge.value_or(theme().border), theme().background};
  area.for_each([&](Point at) { put(at, Cell{glyph_for(edge_of(area, at)), style}); });
  add({.area = area});
  if (!title.empty()) {
    const int used =
        write({area.x + 1, area.y}, {ui::strong(fmt::format(" {} ", title))}, area.width - 2);
    if (edge) tint({area.x + 1, area.y, used, 1}, *edge);
  }
  return {area.x + 2, area.y + 1, area.width - kBoxMargin.width, area.height - kBoxMargin.height};
}

void Canvas::scroll_marks(Rect box, int first, int shown, int total) {
  const auto mark = [&](int y, const char* text, ui::ActionVerb verb) {
    const Rect area{box.right() - 10, y, 8, 1};
    write(area.corner(), {ui::strong(text)}, area.width);
    add({area, {verb}});
  };
  if (first > 0) mark(box.y, " ▲ more ", ui::ActionVerb::PageUp);
  if (first + shown < total) mark(box.bottom() - 1, " ▼ more ", ui::ActionVerb::PageDown);
}

Rect centred_box(Size screen, Size text) {
  const int width = std::min(text.width + kBoxMargin.width, screen.width);
  const int height = std::min(text.height + kBoxMargin.height, screen.height - 1);
  return {(screen.width - width) / 2, (screen.height - 1 - height) / 2, width, height};
}

}  // namespace emberdeep::cells
