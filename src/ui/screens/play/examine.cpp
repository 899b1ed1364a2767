#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/describe/boss_card.hpp"
#include "ui/describe/describe.hpp"
#include "ui/describe/glossary.hpp"
#include "ui/describe/names.hpp"
#include "ui/scene/landmarks.hpp"
#include "ui/screens/common/cursor.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/play/actions.hpp"
#include "ui/screens/play/screens.hpp"

namespace emberdeep::ui {
namespace {

class ExamineScreen : public Screen {
 public:
  ExamineScreen(const Knowledge& known, std::optional<Point> start)
      : cursor_(known.view, cursor_stops(creatures_and_landmarks(known, Scope::InView))) {
    if (start) cursor_.move_to(*start);
  }

  void describe(const Context& context, ScreenModel& model) const override {
    const Knowledge& known = context.known;
    const MonsterView* monster = known.view.monster_at(cursor_.at());
    const bool is_boss = monster != nullptr && known.catalogue.monsters[monster->kind].boss;
    model.panel = ExaminePanel{is_boss ? boss_card(known, *monster) : card(known), is_boss};
    model.buttons = {button({ActionVerb::Next}, kTab, "next"),
                     {{}, "Arrows", "move"},
                     button(kAccept, kEnter, "go there"),
                     button({ActionVerb::More}, typed(' '), "full page"),
                     button(kBack, kEscape, "back")};
  }

  Overlay overlay(const Context& /*context*/) const override { return {.cursor = cursor_.at()}; }

  Controls controls(const Context& /*context*/) const override {
    return Cursor::with_steering({{kBack, {kEscape, Action::Examine}},
                                  {kAccept, {kEnter}},
                                  {{ActionVerb::More}, {typed(' ')}}});
  }

  Response activate(const Context& context, ActionId id) override {
    if (id == kBack) return go_back();
    if (id == kAccept) return head_for(context.known, cursor_.at());
    if (id.verb == ActionVerb::More) {
      const auto [title, about] = card(context.known);
      const Prose terms = glossary(context.known.catalogue, context.known.view.rules);
      return show(pages_screen({{title, about}, {"Stats and statuses", terms}}));
    }
    cursor_.steer(id);
    return {};
  }

  Response point(const Context& /*context*/, PointAt at) override {
    if (at.intent == PointAt::Intent::Act) return go_back();
    if (at.intent == PointAt::Intent::Examine && at.cell) cursor_.move_to(*at.cell);
    return {};
  }

  bool steers() const override { return true; }

 private:
  Card card(const Knowledge& known) const {
    const Point at = cursor_.at();
    const std::string name = cell_name(known, at);
    return {at == known.view.hero.at ? "You, by " + name : capitalised(name),
            describe_cell(known, at)};
  }

  Cursor cursor_;
};

}  // namespace

ScreenPtr examine_screen(const Knowledge& known, std::optional<Point> start) {
  return std::make_unique<ExamineScreen>(known, start);
}

}  // namespace emberdeep::ui
