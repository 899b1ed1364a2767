#include "window/layout/text.hpp"

#include "base/algorithms.hpp"
#include "base/unicode.hpp"
#include "cells/styles.hpp"
#include "ui/scene/icons.hpp"

namespace emberdeep::window {
namespace {

piece::Words ink_for(const LayoutContext& cx, const ui::Span& span, const TextStyle& style) {
  ui::Rgb ink = cells::style_of(cx.theme(), span).ink;
  // Quiet ink was chosen for a terminal's black, and a panel is paler.
  if (span.tone == Tone::Quiet && !span.strong && !span.hue)
    ink = blend(ink, cx.theme().tones[Tone::Plain], 35);
  if (style.on_map) ink = on_dark(cx.theme(), ink);
  Type type = style.type;
  if (span.strong && type.face == Typeface::Plain) type.face = Typeface::Bold;
  return {{}, type, {style.ink.value_or(ink), style.opacity}, style.on_map || style.edged};
}

// Sets words one after another, and starts a new row where one would not fit.
class Typesetter {
 public:
  Typesetter(const LayoutContext& cx, int width, Type type) : cx_(cx), width_(width), type_(type) {}

  // `tail` is the width of what follows it with no space between, such as a full stop.
  void add_span(const ui::Span& span, const TextStyle& style, int tail) {
    if (span.icon) {
      add_icon(*span.icon);
      return;
    }
    const piece::Words pen = ink_for(cx_, span, style);
    std::u32string word;
    for (const char32_t letter : composed(from_utf8(span.text))) {
      const std::optional<ui::PadButton> button = ui::pad_button_of(letter);
      if (letter != U' ' && !button) {
        word += is_control(letter) ? U'?' : letter;
        continue;
      }
      add_word(std::exchange(word, {}), pen);
      if (button) add_icon(ui::pad_icon(*button));
      spaced_ = !button;
    }
    if (!word.empty() && used_ > 0 &&
        cx_.font.width(word, pen.type) + tail + gap_now() > width_ - used_)
      end_row();
    add_word(word, pen);
  }

  std::vector<Block> finish() {
    if (used_ > 0) end_row();
    return std::move(rows_);
  }

 private:
  int gap_now() const { return spaced_ && used_ > 0 ? cx_.font.advance(U' ', type_) : 0; }

  // Starts a new row if something this wide would not fit. Returns the space to leave before it.
  int make_room(int needed) {
    const int gap = gap_now();
    spaced_ = false;
    if (used_ == 0 || used_ + gap + needed <= width_) return gap;
    end_row();
    return 0;
  }

  void add_icon(const ui::Icon& icon) {
    const int side = cx_.metrics.icon();
    used_ += make_room(side);
    pieces_.push_back({{used_, 0, side, side}, piece::Art{icon}});
    used_ += side;
  }

  void add_word(std::u32string_view word, const piece::Words& pen) {
    while (!word.empty()) {
      std::size_t length = word.size();
      while (length > 1 && cx_.font.width(word.substr(0, length), pen.type) > width_) --length;
      add_letters(word.substr(0, length), pen);
      word.remove_prefix(length);
    }
  }

  void add_letters(std::u32string_view letters, const piece::Words& pen) {
    const int width = cx_.font.width(letters, pen.type);
    const int gap = make_room(width);
    auto* last = pieces_.empty() ? nullptr : std::get_if<piece::Words>(&pieces_.back().what);
    if (last != nullptr && pen.type == type_ && last->type == type_ &&
        last->ink.colour == pen.ink.colour) {
      last->text.append(gap > 0 ? U" " : U"").append(letters);
      pieces_.back().area.width += gap + width;
    } else {
      piece::Words fresh = pen;
      fresh.text = letters;
      pieces_.push_back({{used_ + gap, 0, width, type_.line_height()}, std::move(fresh)});
    }
    used_ += gap + width;
  }

  void end_row() {
    Block line{{std::exchange(used_, 0), type_.line_height()}, std::exchange(pieces_, {})};
    for (const Piece& part : line.pieces)
      line.size.height = std::max(line.size.height, part.area.height);
    for (Piece& part : line.pieces) part.area.y = (line.size.height - part.area.height) / 2;
    rows_.push_back(std::move(line));
  }

  const LayoutContext& cx_;
  int width_;
  Type type_;
  std::vector<Block> rows_;
  std::vector<Piece> pieces_;
  int used_ = 0;
  bool spaced_ = false;
};

Block paragraph_of(std::vector<Block> rows, const TextStyle& style) {
  return column(std::move(rows), style.type.size / 10, style.align);
}

}  // namespace

std::vector<Block> wrapped(const LayoutContext& cx, const ui::Line& line, int width,
                           const TextStyle& style) {
  Typesetter setter(cx, width, style.type);
  for (std::size_t index = 0; index < line.size(); ++index) {
    const std::string_view next =
        index + 1 < line.size() ? std::string_view(line[index + 1].text) : "";
    setter.add_span(line[index], style,
                    cx.font.width(from_utf8(next.substr(0, next.find(' '))), style.type));
  }
  return setter.finish();
}

Block text(const LayoutContext& cx, const ui::Line& line, int width, const TextStyle& style) {
  return paragraph_of(wrapped(cx, line, width, style), style);
}

Block text(const LayoutContext& cx, const ui::Prose& prose, int width, const TextStyle& style) {
  std::vector<Block> paragraphs;
  for (const ui::Line& line : prose)
    paragraphs.push_back(line.empty() ? space({1, 1}) : text(cx, line, width, style));
  return column(std::move(paragraphs), style.type.size / 3, style.align);
}

Block fitted(const LayoutContext& cx, const ui::Line& line, int width, int lines, TextStyle style) {
  const int least = std::min(style.type.size, cx.metrics.least_size());
  std::vector<Block> rows = wrapped(cx, line, width, style);
  while (style.type.size > least && count_of(rows) > lines) {
    style.type.size -= 1 + (style.type.size / 24);
    rows = wrapped(cx, line, width, style);
  }
  return paragraph_of(std::move(rows), style);
}

Block label(const LayoutContext& cx, const ui::Span& span, int width, TextStyle style) {
  Block whole = fitted(cx, {span}, width, 1, style);
  const int most = std::max(style.type.line_height(), cx.metrics.icon());
  style.type.size = std::min(style.type.size, cx.metrics.least_size());
  if (whole.size.height <= most && wrapped(cx, {span}, width, style).size() <= 1) return whole;
  ui::Span cut = span;
  for (std::u32string letters = from_utf8(span.text); !letters.empty(); letters.pop_back()) {
    cut.text = to_utf8(letters + U'\u2026');
    if (wrapped(cx, {cut}, width, style).size() <= 1) break;
  }
  return text(cx, ui::Line{cut}, width, style);
}

}  // namespace emberdeep::window
