#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "cells/parts.hpp"

namespace emberdeep::cells {
namespace {

constexpr auto kLogo = words("█▀▀▀ █▄ ▄█ █▀▀▄ █▀▀▀ █▀▀▄ █▀▀▄ █▀▀▀ █▀▀▀ █▀▀▄",
                             "█▀▀  █ ▀ █ █▀▀▄ █▀▀  █▄▄▀ █  █ █▀▀  █▀▀  █▄▄▀",
                             "█▄▄▄ █   █ █▄▄▀ █▄▄▄ █ ▀▄ █▄▄▀ █▄▄▄ █▄▄▄ █   ");

// A list of names, beside the description of the one that is picked.
void draw_picker(Canvas& canvas, const ui::Picker& picker, Rect box) {
  constexpr int kListWidth = 14;
  const Rect inside = canvas.box(box, picker.title);
  const int first = picker.picked / inside.height * inside.height;
  for (int index = first; index < std::min(count_of(picker.rows), first + inside.height); ++index) {
    const ui::Row& row = picker.rows[index];
    const Rect area{inside.x, inside.y + index - first, kListWidth, 1};
    canvas.write(area.corner(),
                 {ui::strong(row.key ? key_label(*row.key) : " "),
                  ui::plain("  " + capitalised(words_of(row.label)))},
                 area.width);
    if (index == picker.picked)
      canvas.highlight({area.x - 1, area.y, area.width + 1, 1}, canvas.theme().selection);
    canvas.add({area, row.id});
  }
  const Rect text{inside.x + kListWidth + 2, inside.y, inside.width - kListWidth - 2,
                  inside.height};
  canvas.write_rows(text, wrap(picker.rows[picker.picked].about, text.width));
}

// Side by side, over the lower edge of a box.
void draw_on_edge(Canvas& canvas, std::initializer_list<ui::Row> rows, Rect box) {
  Point at{box.x + 1, box.bottom() - 1};
  for (const ui::Row& row : rows) {
    ui::Line line{ui::strong(row.key ? " " + key_label(*row.key) + " " : " ")};
    append(line, row.label);
    line.push_back(ui::plain(" "));
    const int width = canvas.write(at, line, std::max(0, box.right() - 1 - at.x));
    canvas.add({{at.x, at.y, width, 1}, row.id});
    at.x += width + 2;
  }
}

}  // namespace

void draw(Canvas& canvas, const ui::TitlePanel& title) {
  const ui::Theme& theme = canvas.theme();
  const Rect page = centred_box(canvas.size(), {74, 21});
  canvas.write_centred(page.y, title.headline);
  for (int row = 0; row < count_of(kLogo); ++row) {
    canvas.tint(canvas.write_centred(page.y + 1 + row, {ui::plain(std::string(kLogo[row]))}),
                blend(theme.lantern, theme.dusk, row * 45));
  }
  canvas.write_centred(page.y + 5, title.premise);
  canvas.write_centred(page.y + 6, {ui::quiet(title.motto)});
  const Rect classes{page.x, page.y + 7, page.width, 9};
  draw_picker(canvas, title.classes, classes);
  draw_on_edge(canvas, {title.kit, title.vow, title.codex}, classes);
  const Rect rules{page.x, page.y + 16, page.width, 7};
  draw_picker(canvas, title.rules, rules);
  draw_on_edge(canvas, {title.mods}, rules);
}

}  // namespace emberdeep::cells
