#include "ui/screens/common/pages.hpp"

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/input/shortcuts.hpp"

namespace emberdeep::ui {
namespace {

// More rows than any text has.
constexpr int kAllTheWay = 1'000'000;

class PagesScreen : public Screen {
 public:
  PagesScreen(std::vector<Page> pages, OpenAt start) : panel_{std::move(pages)} {
    if (start == OpenAt::End) panel_.scrolls = {{kAllTheWay}};
  }

  void describe(const Context& /*context*/, ScreenModel& model) const override {
    model.panel = panel_;
    if (count() > 1) model.buttons.push_back(button({ActionVerb::Next}, kTab, "next page"));
    model.buttons.push_back(
        {{ActionVerb::PageDown}, "Up/Down PgUp/PgDn", "scroll", Button::When::PageOverflows});
    model.buttons.push_back(button(kBack, kEscape, "back"));
  }

  // The title has no run to show, and a page would cover most of it anyway.
  bool shows_run() const override { return false; }

  Controls controls(const Context& /*context*/) const override {
    Controls controls{{kBack, {kEscape, kEnter, typed('q')}},
                      {{ActionVerb::PageDown}, {typed(' ')}}};
    if (count() > 1) {
      controls.push_back({{ActionVerb::Next}, {kTab, MenuWay{Direction::E}}});
      controls.push_back({{ActionVerb::Previous}, {MenuWay{Direction::W}}});
      for (int index = 0; index < count(); ++index)
        controls.push_back({{ActionVerb::Choose, index}, {typed(U'A' + index)}});
    }
    add_scrolling(controls);
    return controls;
  }

  Response activate(const Context& /*context*/, ActionId id) override {
    const ActionVerb verb = id.verb;
    if (verb == ActionVerb::Choose) turn_to(id.index);
    if (verb == ActionVerb::Next) turn_to(panel_.current + 1);
    if (verb == ActionVerb::Previous) turn_to(panel_.current + count() - 1);
    if (verb == ActionVerb::Up) scroll({.rows = -1});
    if (verb == ActionVerb::Down) scroll({.rows = 1});
    if (verb == ActionVerb::PageUp) scroll({.screenfuls = -1});
    if (verb == ActionVerb::PageDown) scroll({.screenfuls = 1});
    if (verb == ActionVerb::First) panel_.scrolls.clear();
    if (verb == ActionVerb::Last) panel_.scrolls = {{kAllTheWay}};
    return id == kBack ? go_back() : Response{};
  }

 private:
  int count() const { return count_of(panel_.pages); }

  void turn_to(int index) {
    panel_.current = index % count();
    panel_.scrolls.clear();
  }

  // Moves in one direction are summed, so that a held key does not make the list grow.
  void scroll(Scroll move) {
    const auto way = [](Scroll one) { return sign(one.rows + one.screenfuls); };
    if (panel_.scrolls.empty() || way(panel_.scrolls.back()) != way(move))
      panel_.scrolls.emplace_back();
    panel_.scrolls.back().rows += move.rows;
    panel_.scrolls.back().screenfuls += move.screenfuls;
  }

  PagesPanel panel_;
};

}  // namespace

ScreenPtr pages_screen(std::vector<Page> pages, OpenAt start) {
  return std::make_unique<PagesScreen>(std::move(pages), start);
}

ScreenPtr alert_screen(std::string title, const Error& error) {
  Prose text;
  for (const std::string_view line : split(error.message, '\n'))
    text.push_back({toned(std::string(line), Tone::Warning)});
  return pages_screen({{std::move(title), text}});
}

}  // namespace emberdeep::ui
