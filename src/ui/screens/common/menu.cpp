#include "ui/screens/common/menu.hpp"

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/input/shortcuts.hpp"
#include "ui/screens/play/actions.hpp"

namespace emberdeep::ui {
namespace {

class MenuScreen : public Screen {
 public:
  explicit MenuScreen(Menu menu) : menu_(std::move(menu)) {
    for (int index = 0; MenuItem & item : menu_.items) {
      if (item.id == ActionId{}) item.id = {ActionVerb::Choose, index};
      ++index;
    }
  }

  void describe(const Context& context, ScreenModel& model) const override {
    MenuPanel panel{menu_.title, menu_.preface, {},         menu_.selected, menu_.mood,
                    menu_.cards, menu_.aside,   menu_.form, menu_.scene};
    for (const MenuItem& item : menu_.items) {
      panel.rows.push_back({item.id, item.key, item.label, item.about, item.refusal, item.face,
                            item.slide != nullptr});
    }
    for (const SideAction& side : selected().side_actions) panel.side_actions.push_back(side.row);
    if (model.hud && model.hud->dashboard) model.hud->dashboard->preview = selected().face.cost;
    model.panel = std::move(panel);
    model.buttons = {{{ActionVerb::Down}, "Up/Down", "select"},
                     selected().slide ? Button{{ActionVerb::Right}, "Left/Right", "change"}
                                      : button(kAccept, kEnter, "choose"),
                     !can_go_back() ? button(context.settings.keys, Action::Menu, "menu")
                                    : button(kBack, kEscape, "back")};
  }

  bool shows_run() const override { return !menu_.apart; }

  Controls controls(const Context& /*context*/) const override {
    Controls controls{{kAccept, {kEnter}}};
    for (const MenuItem& item : menu_.items) controls.push_back(control_of(item.id, item.key));
    for (const SideAction& side : selected().side_actions) controls.push_back({side.row.id});
    if (can_go_back()) controls.push_back({kBack, {kEscape}});
    if (menu_.insistent) {
      for (const Action action : kAlwaysOpen) controls.push_back({id_of(action), {action}});
    }
    if (selected().slide) {
      controls.push_back({{ActionVerb::Left}, {MenuWay{Direction::W}}});
      controls.push_back({{ActionVerb::Right}, {MenuWay{Direction::E}}});
    }
    add_scrolling(controls);
    return controls;
  }

  Response activate(const Context& context, ActionId id) override {
    highlight(id);
    if (id == kAccept || id == selected().id) return selected().handler(context);
    for (const SideAction& side : selected().side_actions) {
      if (side.row.id == id) return side.handler(context);
    }
    if (id == kBack) return menu_.on_back ? menu_.on_back(context) : go_back();
    if (id.verb == ActionVerb::Perform) return perform(context, static_cast<Action>(id.index));
    if (id.verb == ActionVerb::Left) return selected().slide(context, -1);
    if (id.verb == ActionVerb::Right) return selected().slide(context, 1);
    menu_.selected = std::clamp(row_after(id.verb), 0, count_of(menu_.items) - 1);
    return {};
  }

  void highlight(ActionId id) override {
    if (const MenuItem* item = find_by(menu_.items, &MenuItem::id, id))
      menu_.selected = static_cast<int>(item - menu_.items.data());
  }

  Response point(const Context& context, PointAt at) override {
    if (at.intent != PointAt::Intent::Examine) return {};
    return activate(context, can_go_back() ? kBack : id_of(Action::Menu));
  }

 private:
  bool can_go_back() const { return !menu_.insistent || menu_.on_back; }
  const MenuItem& selected() const { return menu_.items[menu_.selected]; }

  int row_after(ActionVerb move) const {
    constexpr int kPage = 10;
    switch (move) {
      case ActionVerb::Up:
        return menu_.selected - 1;
      case ActionVerb::Down:
        return menu_.selected + 1;
      case ActionVerb::PageUp:
        return menu_.selected - kPage;
      case ActionVerb::PageDown:
        return menu_.selected + kPage;
      case ActionVerb::First:
        return 0;
      default:
        return count_of(menu_.items);
    }
  }

  Menu menu_;
};

}  // namespace

ScreenPtr menu_screen(Menu menu) {
  return std::make_unique<MenuScreen>(std::move(menu));
}

std::optional<Key> letter_key(int index) {
  constexpr int kLetters = 26;
  if (index >= 2 * kLetters) return std::nullopt;
  return typed(index < kLetters ? U'a' + index : U'A' + index - kLetters);
}

std::optional<Key> digit_key(int index) {
  constexpr int kDigits = 9;
  return index < kDigits ? std::optional(typed(U'1' + index)) : std::nullopt;
}

MenuItem action_item(const KeyMap& keys, Action action) {
  return {.key = keys.key_for(action),
          .label = {plain(capitalised(keys[action].meaning))},
          .handler = [action](const Context& now) { return perform(now, action); },
          .id = id_of(action),
          .face = {.icon = action_icon(keys, action)}};
}

}  // namespace emberdeep::ui
