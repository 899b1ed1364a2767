#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "cells/parts.hpp"

namespace emberdeep::cells {
namespace {

constexpr int kProseWidth = 52;

int widest(const ui::Prose& rows) {
  int width = 0;
  for (const ui::Line& row : rows) width = std::max(width, width_of(row));
  return width;
}

std::string key_of(const ui::Row& row) {
  return row.key ? key_label(*row.key) : "";
}

class MenuDrawing {
 public:
  MenuDrawing(Canvas& canvas, const ui::MenuPanel& menu) : canvas_(canvas), menu_(menu) {
    for (const ui::Row& row : menu.rows) key_width_ = std::max(key_width_, width_of(key_of(row)));
  }

  // Each row with its description beneath it, and `gap` blank rows after that. False if there is
  // no room.
  bool draw_cards(int width, int gap) {
    const int indent = key_width_ + 2;
    std::vector<ui::Prose> abouts;
    int height = -gap;
    for (const ui::Row& row : menu_.rows) width = std::max(width, width_of(label_of(row)));
    for (const ui::Row& row : menu_.rows) {
      abouts.push_back(wrap(row.about, width - indent));
      height += count_of(abouts.back()) + 1 + gap;
    }
    if (!has_room(width, height)) return false;

    const Rect area = draw_box(width, height);
    for (int index = 0, y = area.y; index < count_of(menu_.rows); ++index) {
      const int rows = count_of(abouts[index]);
      draw_row(index, {area.x, y, area.width, rows + 1});
      canvas_.write_rows({area.x + indent, y + 1, area.width - indent, rows}, abouts[index]);
      y += rows + 1 + gap;
    }
    return true;
  }

  // The same in less room: each description runs on from its row.
  bool draw_run_on() {
    const int indent = key_width_ + 2;
    std::vector<ui::Prose> paragraphs;
    int height = 0;
    for (const ui::Row& row : menu_.rows) {
      ui::Line all = row.label;
      all.push_back(ui::plain(":"));
      for (const ui::Line& line : row.about) {
        all.push_back(ui::plain(" "));
        append(all, line);
      }
      paragraphs.push_back(wrap(row.about.empty() ? row.label : all, kWidestText - indent));
      height += count_of(paragraphs.back());
    }
    if (!has_room(kWidestText, height)) return false;

    const Rect area = draw_box(kWidestText, height);
    for (int index = 0, y = area.y; index < count_of(menu_.rows); ++index) {
      const ui::Prose& rows = paragraphs[index];
      canvas_.write_rows({area.x + indent, y, area.width - indent, count_of(rows)}, rows);
      draw_row(index, {area.x, y, area.width, count_of(rows)}, rows.front());
      y += count_of(rows);
    }
    return true;
  }

  // The rows, and beside them the description of the one that is selected.
  void draw_list() {
    const int count = count_of(menu_.rows);
    int list_width = width_of(menu_.title) + 2;
    int height = count;
    const int aside_width = std::clamp(widest(menu_.aside), kAsideWidth, kWidestAside);
    int aside = 0;
    for (const ui::Row& row : menu_.rows) {
      list_width = std::max(list_width, width_of(label_of(row)));
      height = std::max(height, count_of(wrap(aside_of(row), aside_width)));
      if (!aside_of(row).empty()) aside = aside_width + kAsideGap;
    }
    const int prose_width = menu_.aside.empty() ? kProseWidth : kWidestText;
    list_width = std::max(list_width, std::min(widest(menu_.preface), prose_width) - aside);
    const Rect area = draw_box(list_width + aside, height);
    const int first = menu_.selected / area.height * area.height;
    for (int index = first; index < std::min(count, first + area.height); ++index)
      draw_row(index, {area.x, area.y + index - first, area.width - aside, 1});
    canvas_.write_rows({area.right() - aside_width, area.y, aside_width, area.height},
                       wrap(aside_of(menu_.rows[menu_.selected]), aside_width));
    canvas_.scroll_marks(area.grown(1), first, area.height, count);
  }

 private:
  static constexpr int kAsideWidth = 34;
  static constexpr int kWidestAside = 40;
  static constexpr int kAsideGap = 2;

  const ui::Prose& aside_of(const ui::Row& row) const {
    return row.about.empty() ? menu_.aside : row.about;
  }

  bool has_room(int width, int height) const {
    const int spare = canvas_.size().height - 2 - kBoxMargin.height;
    return height + count_of(wrap(menu_.preface, width)) <= spare;
  }

  ui::Line keyed(const ui::Row& row, const ui::Line& words) const {
    ui::Line line{ui::strong(fmt::format("{:<{}}  ", key_of(row), key_width_))};
    append(line, words);
    return line;
  }

  ui::Line label_of(const ui::Row& row) const { return keyed(row, row.label); }

  std::optional<ui::Rgb> edge() const {
    if (menu_.mood == ui::Mood::Plain) return std::nullopt;
    return menu_.mood == ui::Mood::Triumph ? canvas_.theme().accent
                                           : canvas_.theme().tones[Tone::Bad];
  }

  void draw_row(int index, Rect area) { draw_row(index, area, menu_.rows[index].label); }

  void draw_row(int index, Rect area, const ui::Line& words) {
    const ui::Row& row = menu_.rows[index];
    canvas_.write(area.corner(), keyed(row, words), area.width);
    if (index == menu_.selected)
      canvas_.highlight({area.x - 1, area.y, area.width + 2, 1}, canvas_.theme().selection);
    canvas_.add({area, row.id});
  }

  // Draws the box and its preface, and returns the area left for `body` rows.
  Rect draw_box(int width, int body) {
    constexpr int kFewestRows = 5;
    ui::Prose preface = wrap(menu_.preface, width);
    const int room = canvas_.size().height - 1 - kBoxMargin.height;
    preface.resize(std::min(count_of(preface), room - std::min(body, kFewestRows) - 1));
    const int above = preface.empty() ? 0 : count_of(preface) + 1;
    Rect box = centred_box(canvas_.size(), {width, above + body});
    // The box keeps clear of the sidebar, if there is room.
    if (canvas_.frame().model.hud)
      box.x = std::clamp(regions_of(canvas_.size()).map.right() - box.width, 0, box.x);
    const Rect inside = canvas_.box(box, menu_.title, edge());
    canvas_.write_rows(inside, preface);
    return {inside.x, inside.y + above, inside.width, inside.height - above};
  }

  Canvas& canvas_;
  const ui::MenuPanel& menu_;
  int key_width_ = 1;
};

}  // namespace

void draw(Canvas& canvas, const ui::MenuPanel& menu) {
  MenuDrawing drawing(canvas, menu);
  const bool drawn =
      menu.cards && (drawing.draw_cards(kProseWidth, 1) || drawing.draw_cards(kWidestText, 1) ||
                     drawing.draw_cards(kWidestText, 0) || drawing.draw_run_on());
  if (!drawn) drawing.draw_list();
}

}  // namespace emberdeep::cells
