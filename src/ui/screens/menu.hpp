#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/screens/screens.hpp"

namespace emberdeep::ui {

struct MenuRow {
  Key key;
  Line label;
  Deed deed;
  Prose about;
  std::function<Reaction(State&, int step)> slide;  // For Left and Right, if it has a value.
};

struct Menu {
  std::string title;
  Prose preface;
  std::vector<MenuRow> rows;
  std::optional<Rgb> edge;
  // Shows every row's description beneath it if there is room, and not only the selected row's.
  bool spread = false;
  // It lies at the bottom of the stack, so Esc cannot close it.
  bool insistent = false;
  Overlay overlay;
  // It has no map behind it, and so can be shown when there is no run.
  bool apart = false;
  int selected = 0;
};

// A row is chosen by its key, by the arrows and Enter, or by a click. There must be at least one.
ScreenPtr menu_screen(Menu menu);

// a to z, then A to Z, and on into keys that only the mouse can press.
Key row_key(int index);

// For a row that no key of the keyboard picks.
Key unkeyed_row(int index);

// A row that does what an action's key does.
MenuRow action_row(const State& state, Action action);

}  // namespace emberdeep::ui
