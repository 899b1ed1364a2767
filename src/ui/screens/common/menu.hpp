#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

// Something to do with an item, for a front end that shows it beside the list.
struct SideAction {
  Row row;
  Handler handler;
};

struct MenuItem {
  std::optional<Key> key;
  Line label;
  Handler handler;
  Prose about;
  // Changes the item's value on Left and Right, if it has one.
  std::function<Response(const Context&, int step)> slide;
  ActionId id;  // If this is left empty, the menu makes one from the item's place.
  std::string refusal;
  Face face;
  std::vector<SideAction> side_actions;
};

struct Menu {
  std::string title;
  Prose preface;
  std::vector<MenuItem> items;
  Mood mood = Mood::Plain;
  bool cards = false;
  // It lies at the bottom of the stack, so there is no going back from it.
  bool insistent = false;
  // It has no map behind it, and so can be shown when there is no run.
  bool apart = false;
  int selected = 0;
  Handler on_back;  // What going back does in an insistent menu that allows it, as a shrine does.
  Prose aside;
  Form form = Form::List;
  std::string scene;
};

// There must be at least one item.
ScreenPtr menu_screen(Menu menu);

// a to z, then A to Z, and then none.
std::optional<Key> letter_key(int index);
// 1 to 9, and then none.
std::optional<Key> digit_key(int index);
// An item that does what an action does during play.
MenuItem action_item(const KeyMap& keys, Action action);

}  // namespace emberdeep::ui
