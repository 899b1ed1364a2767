#include "ui/screens/menu.hpp"

#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/scene/scene.hpp"

namespace emberdeep::ui {
namespace {

constexpr int kLetterKeys = 52;
constexpr char32_t kFirstMouseOnlyKey = U'\uE000';
constexpr int kProseWidth = 52;
constexpr int kAsideWidth = 34;
constexpr int kAsideGap = 2;

int widest(const Prose& rows) {
  int width = 0;
  for (const Line& row : rows) width = std::max(width, width_of(row));
  return width;
}

class MenuScreen : public Screen {
 public:
  explicit MenuScreen(Menu menu) : menu_(std::move(menu)), selected_(menu_.selected) {
    for (const MenuRow& row : menu_.rows)
      key_width_ = std::max(key_width_, width_of(key_label(row.key)));
  }

  Reaction press(State& state, Key key) override {
    if (key == kEnter) return menu_.rows[selected_].deed(state);
    if (const MenuRow* row = find_by(menu_.rows, &MenuRow::key, key)) {
      hover(key);
      return row->deed(state);
    }
    if (key == kEscape && !menu_.insistent) return go_back();
    const std::optional<Action> action = state.keys.action(key);
    if (menu_.insistent && action && is_always_open(*action)) return perform(state, *action);
    const auto& slide = menu_.rows[selected_].slide;
    const std::optional<Direction> way = menu_direction(state, key);
    if (slide && way && offset(*way).y == 0) return slide(state, offset(*way).x);
    constexpr int kPage = 10;
    selected_ = std::clamp(selected_ + scroll_step(state, key, kPage), 0, count_of(menu_.rows) - 1);
    return {};
  }

  void hover(Key key) override {
    if (const MenuRow* row = find_by(menu_.rows, &MenuRow::key, key)) {
      selected_ = static_cast<int>(row - menu_.rows.data());
    }
  }

  bool shows_scene() const override { return !menu_.apart; }
  Overlay overlay(const State& /*state*/) const override { return menu_.overlay; }

  void draw(Canvas& canvas, const State& /*state*/) const override {
    canvas.frame().caret.reset();
    if (!menu_.spread || !draw_spread(canvas)) draw_list(canvas);
  }

  Hints hints(const State& state) const override {
    return {
        {{KeyName::Down}, "select", "Up/Down"},
        menu_.rows[selected_].slide ? Hint{{KeyName::Right}, "change", "Left/Right"}
                                    : Hint{kEnter, "choose"},
        menu_.insistent ? Hint{state.keys.key_for(Action::Menu), "menu"} : Hint{kEscape, "back"}};
  }

  Outline outline(const State& /*state*/) const override {
    Outline outline{Stance::Choosing, menu_.title,    menu_.preface, {},
                    menu_.spread,     menu_.insistent};
    for (const MenuRow& row : menu_.rows) {
      outline.offers.push_back({words_of(row.label), {row.key}, row.about});
    }
    return outline;
  }

 private:
  Line label_of(const Theme& theme, const MenuRow& row) const {
    const std::string key = row.key.text >= kFirstMouseOnlyKey ? "" : key_label(row.key);
    Line line{theme.strong(fmt::format("{:<{}}  ", key, key_width_))};
    append(line, row.label);
    return line;
  }

  void draw_row(Canvas& canvas, int index, Rect area) const {
    const MenuRow& row = menu_.rows[index];
    canvas.write(area.corner(), label_of(canvas.theme(), row), area.width);
    if (index == selected_) {
      canvas.highlight({area.x - 1, area.y, area.width + 2, 1}, canvas.theme().selection);
    }
    canvas.add({area, row.key});
  }

  // Draws the box and its preface, and returns the area left for `body` rows.
  Rect draw_frame(Canvas& canvas, int width, int body) const {
    constexpr int kFewestRows = 5;
    Prose preface = wrap(menu_.preface, width);
    const int room = canvas.size().height - 1 - kPanelMargin.height;
    preface.resize(std::min(count_of(preface), room - std::min(body, kFewestRows) - 1));
    const int above = preface.empty() ? 0 : count_of(preface) + 1;
    Rect box = centred_panel(canvas.size(), {width, above + body});
    // Clear of the sidebar, if it can be.
    if (!menu_.apart)
      box.x = std::clamp(layout_of(canvas.size()).map.right() - box.width, 0, box.x);
    const Rect inside = canvas.panel(box, menu_.title, menu_.edge.value_or(canvas.theme().border));
    canvas.write_rows(inside, preface);
    return {inside.x, inside.y + above, inside.width, inside.height - above};
  }

  bool draw_spread(Canvas& canvas) const {
    constexpr int kWidth = 52;
    const int indent = key_width_ + 2;
    std::vector<Prose> abouts;
    int height = -1;
    for (const MenuRow& row : menu_.rows) {
      abouts.push_back(wrap(row.about, kWidth - indent));
      height += count_of(abouts.back()) + 2;
    }
    const int spare = canvas.size().height - 2 - kPanelMargin.height;
    if (height + count_of(wrap(menu_.preface, kWidth)) > spare) return false;

    const Rect area = draw_frame(canvas, kWidth, height);
    for (int index = 0, y = area.y; index < count_of(menu_.rows); ++index) {
      const int rows = count_of(abouts[index]);
      draw_row(canvas, index, {area.x, y, area.width, rows + 1});
      canvas.write_rows({area.x + indent, y + 1, area.width - indent, rows}, abouts[index]);
      y += rows + 2;
    }
    return true;
  }

  void draw_list(Canvas& canvas) const {
    const int count = count_of(menu_.rows);
    int list_width = width_of(menu_.title) + 2;
    int height = count;
    int aside = 0;
    for (const MenuRow& row : menu_.rows) {
      list_width = std::max(list_width, width_of(label_of(canvas.theme(), row)));
      height = std::max(height, count_of(wrap(row.about, kAsideWidth)));
      if (!row.about.empty()) aside = kAsideWidth + kAsideGap;
    }
    list_width = std::max(list_width, std::min(widest(menu_.preface), kProseWidth) - aside);
    const Rect area = draw_frame(canvas, list_width + aside, height);

    const int first = selected_ / area.height * area.height;
    for (int index = first; index < std::min(count, first + area.height); ++index) {
      draw_row(canvas, index, {area.x, area.y + index - first, area.width - aside, 1});
    }
    canvas.write_rows({area.right() - kAsideWidth, area.y, kAsideWidth, area.height},
                      wrap(menu_.rows[selected_].about, kAsideWidth));
    canvas.scroll_marks(area.grown(1), first, area.height, count);
  }

  Menu menu_;
  int key_width_ = 1;
  int selected_ = 0;
};

}  // namespace

ScreenPtr menu_screen(Menu menu) {
  return std::make_unique<MenuScreen>(std::move(menu));
}

Key unkeyed_row(int index) {
  return typed(kFirstMouseOnlyKey + index);
}

Key row_key(int index) {
  if (index >= kLetterKeys) return unkeyed_row(index);
  return typed(index < kLetterKeys / 2 ? U'a' + index : U'A' + index - (kLetterKeys / 2));
}

MenuRow action_row(const State& state, Action action) {
  return {state.keys.key_for(action),
          {state.theme.plain(capitalised(state.keys[action].meaning))},
          [action](State& now) { return perform(now, action); }};
}

}  // namespace emberdeep::ui
