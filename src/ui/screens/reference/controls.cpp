#include "base/text.hpp"
#include "ui/input/key_names.hpp"
#include "ui/scene/icons.hpp"
#include "ui/screens/reference/reference.hpp"

namespace emberdeep::ui {
namespace {

void add_gesture(Page& page, std::string_view picture, std::string_view name,
                 std::string_view meaning) {
  page.text.push_back(illustrated(emblem(picture), topic(name, meaning)));
}

void add_control(Page& page, std::string control, std::string_view meaning) {
  page.margin.push_back(std::move(control));
  page.text.push_back({plain(capitalised(meaning))});
}

Page touch_page() {
  Page page{"Touch"};
  add_gesture(page, "tap", "Tap", "Walk to a place, attack an enemy, or use what stands there.");
  add_gesture(page, "tap", "Tap yourself", "Pick up, take the stairs, or wait.");
  add_gesture(page, "tap", "Tap twice", "Aim at a target, and then shoot.");
  add_gesture(page, "hold", "Hold", "Examine a place, or learn what any button or icon is.");
  add_gesture(page, "drag", "Drag", "Look round the map, scroll a list, or move a quick slot.");
  add_gesture(page, "pinch", "Pinch", "Zoom in or out.");
  return page;
}

Page mouse_page() {
  Page page{"Mouse"};
  add_gesture(page, "click", "Click",
              "Walk to a place, attack an enemy, or use what stands there.");
  add_gesture(page, "click", "Click yourself", "Pick up, take the stairs, or wait.");
  add_gesture(page, "examine", "Point", "Learn what anything is, and what it would cost.");
  add_gesture(page, "right_click", "Right-click", "Examine a place, or go back.");
  add_gesture(page, "drag", "Drag", "Look round the map, or move a quick slot.");
  add_gesture(page, "wheel", "Wheel", "Zoom, or scroll a list.");
  return page;
}

Page gamepad_page(const Wording& wording) {
  using enum PadButton;
  Page page{"Gamepad"};
  add_control(page, pad_character(LeftStick) + pad_character(Dpad), "step, in eight directions");
  add_control(page, pad_character(South), "do what the first prompt says; in a menu, choose");
  add_control(page, pad_character(LeftBumper) + pad_character(RightBumper),
              "select a quick slot or prompt; the next target or page");
  add_control(page, pad_character(RightTrigger), "use the selected slot or prompt");
  for (const Action action :
       {Action::Fight, Action::Explore, Action::Wait, Action::Heal, Action::Guard, Action::Heave,
        Action::Pack, Action::Menu, Action::FlameUp, Action::FlameDown, Action::Examine,
        Action::Overview})
    add_control(page, wording.key_name(action), wording.keys[action].meaning);
  add_control(page, pad_character(East), "in a menu, go back");
  return page;
}

Page keyboard_page(const KeyMap& keys) {
  Page page{"Keys"};
  const auto add = [&](bool moves) {
    for (const Binding& binding : keys.bindings()) {
      if (direction_of(binding.action).has_value() == moves)
        add_control(page, key_labels_for_help(binding.keys), binding.meaning);
    }
  };
  add(true);
  add_control(page, "Shift", "with a move, run");
  add_control(page, "Ctrl, Alt", "with an arrow, step diagonally: Ctrl-Up is north-east");
  add_control(page, "Alt-1 to 9", "use a quick slot");
  add(false);
  add_control(page, "+ -", "zoom");
  add_control(page, "F2", "tiles or letters");
  add_control(page, "F3", "motion on or off");
  add_control(page, "F4 F7 F8", "mute, quieter, louder");
  add_control(page, "F11", "full screen");
  return page;
}

}  // namespace

Page controls_page(const Wording& wording) {
  if (wording.device == Device::Touch) return touch_page();
  if (wording.device == Device::Mouse) return mouse_page();
  return wording.device == Device::Gamepad ? gamepad_page(wording) : keyboard_page(wording.keys);
}

}  // namespace emberdeep::ui
