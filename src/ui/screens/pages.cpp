#include "ui/screens/pages.hpp"

#include "base/algorithms.hpp"
#include "base/text.hpp"

namespace emberdeep::ui {
namespace {

Key tab_key(int index) {
  return typed(U'A' + index);
}

class PagesScreen : public Screen {
 public:
  PagesScreen(std::vector<Page> pages, OpenAt start) : pages_(std::move(pages)) {
    for (Page& page : pages_) {
      unwrapped_.push_back({.label = page.title, .about = page.text});
      page.text = wrap(page.text, kPageWidth);
      longest_ = std::max(longest_, count_of(page.text));
    }
    if (start == OpenAt::End) first_ = longest_;
  }

  Reaction press(State& state, Key key) override {
    if (key == kEscape || key == kEnter || key == typed('q')) return go_back();
    const std::optional<Direction> way = menu_direction(state, key);
    if (key == kTab || way == Direction::E) turn_to(current_ + 1);
    if (way == Direction::W) turn_to(current_ + count_of(pages_) - 1);
    for (int index = 0; index < count_of(pages_); ++index) {
      if (key == tab_key(index)) turn_to(index);
    }
    const int shown = rows_shown(state.screen);
    const int step = key == typed(' ') ? shown : scroll_step(state, key, shown);
    first_ = std::clamp(first_row(shown) + step, 0, last_start(shown));
    return {};
  }

  void draw(Canvas& canvas, const State& state) const override {
    const Rect box = box_on(canvas.size());
    const Page& page = pages_[current_];
    const Rect inside = canvas.panel(box, pages_.size() == 1 ? page.title : "", state.theme.border);
    if (pages_.size() > 1) draw_tabs(canvas, {box.x + 1, box.y});
    canvas.write_rows(inside, page.text, first_row(inside.height));
    canvas.scroll_marks(box, first_row(inside.height), inside.height, count_of(page.text));
  }

  // The title has no scene to show, and a page covers most of it anyway.
  bool shows_scene() const override { return false; }

  Hints hints(const State& state) const override {
    Hints hints;
    if (pages_.size() > 1) hints.push_back({kTab, "next page"});
    if (last_start(rows_shown(state.screen)) > 0) {
      hints.push_back({{KeyName::PageDown}, "scroll", "Up/Down PgUp/PgDn"});
    }
    hints.push_back({kEscape, "back"});
    return hints;
  }

  Outline outline(const State& /*state*/) const override {
    return {.stance = Stance::Reading, .offers = unwrapped_};
  }

 private:
  Rect box_on(Size screen) const { return centred_panel(screen, {kPageWidth, longest_}); }
  int rows_shown(Size screen) const { return box_on(screen).height - kPanelMargin.height; }
  int last_start(int shown) const { return std::max(0, count_of(pages_[current_].text) - shown); }
  int first_row(int shown) const { return std::min(first_, last_start(shown)); }

  void turn_to(int index) {
    if (pages_.size() == 1) return;
    current_ = index % count_of(pages_);
    first_ = 0;
  }

  void draw_tabs(Canvas& canvas, Point at) const {
    for (int index = 0; index < count_of(pages_); ++index) {
      const Line label{canvas.theme().plain(" " + pages_[index].title + " ")};
      const Rect area{at.x, at.y, canvas.write(at, label, kPageWidth), 1};
      if (index == current_) canvas.highlight(area, canvas.theme().selection);
      canvas.add({area, tab_key(index)});
      at.x = area.right() + 1;
    }
  }

  std::vector<Page> pages_;
  std::vector<Offer> unwrapped_;
  int longest_ = 1;
  int current_ = 0;
  int first_ = 0;
};

}  // namespace

ScreenPtr pages_screen(std::vector<Page> pages, OpenAt start) {
  return std::make_unique<PagesScreen>(std::move(pages), start);
}

ScreenPtr alert_screen(const State& state, std::string title, const Error& error) {
  Prose text;
  for (const std::string_view line : split(error.message, '\n'))
    text.push_back({state.theme.toned(std::string(line), Tone::Warning)});
  return pages_screen({{std::move(title), text}});
}

}  // namespace emberdeep::ui
