#include "window/input/keyboard.hpp"

#include "ui/input/key_map.hpp"
#include "window/desk.hpp"

namespace emberdeep {
namespace {

// With no video started, SDL has a US layout.
struct Strokes : testing::Test {
  // A key goes down, and its text follows if text input is on.
  std::string stroke(SDL_Scancode place, SDL_Keymod held, const char* text = "",
                     bool repeat = false) {
    const SDL_Event down{.key = {.type = SDL_EVENT_KEY_DOWN,
                                 .timestamp = time,
                                 .scancode = place,
                                 .key = SDL_GetKeyFromScancode(place, held, true),
                                 .mod = held,
                                 .repeat = repeat}};
    std::string labels;
    for (const SDL_Event& event :
         {down, SDL_Event{.text = {.type = SDL_EVENT_TEXT_INPUT, .text = text}}}) {
      for (const ui::Press& press : keyboard.read(event))
        labels += ui::key_label(press.key) + (press.repeat == ui::Repeat::Held ? " held" : "");
    }
    return labels;
  }

  window::Keyboard keyboard;
  Uint64 time = SDL_MAX_UINT64;
};

TEST_F(Strokes, CommandsPayNoHeedToCapsLockOrText) {
  EXPECT_EQ(stroke(SDL_SCANCODE_L, SDL_KMOD_CAPS, "L"), "l");
  EXPECT_EQ(stroke(SDL_SCANCODE_L, SDL_KMOD_CAPS | SDL_KMOD_LSHIFT, "l"), "L");
  EXPECT_EQ(stroke(SDL_SCANCODE_PERIOD, SDL_KMOD_RSHIFT), ">");
  EXPECT_EQ(stroke(SDL_SCANCODE_KP_8, SDL_KMOD_NUM, "8"), "Up");
  EXPECT_EQ(stroke(SDL_SCANCODE_KP_PLUS, SDL_KMOD_NONE), "+");
  EXPECT_EQ(stroke(SDL_SCANCODE_R, SDL_KMOD_LCTRL | SDL_KMOD_CAPS), "Ctrl-r");
  EXPECT_EQ(stroke(SDL_SCANCODE_LSHIFT, SDL_KMOD_LSHIFT, "hello"), "");
}

TEST_F(Strokes, EitherAltTurnsAnArrowAndNoShortcutOfTheDesktopIsAMove) {
  for (const SDL_Keymod alt :
       std::vector<SDL_Keymod>{SDL_KMOD_LALT, SDL_KMOD_RALT, SDL_KMOD_MODE}) {
    EXPECT_EQ(stroke(SDL_SCANCODE_UP, alt), "Alt-Up");
    EXPECT_EQ(stroke(SDL_SCANCODE_L, alt, "l"), "");
  }
  EXPECT_EQ(stroke(SDL_SCANCODE_L, SDL_KMOD_LGUI, "l"), "");
  EXPECT_EQ(stroke(SDL_SCANCODE_LEFT, SDL_KMOD_LGUI), "");
}

TEST_F(Strokes, ARepeatSaysSo) {
  EXPECT_EQ(stroke(SDL_SCANCODE_L, SDL_KMOD_NONE, "", true), "l held");
  EXPECT_EQ(stroke(SDL_SCANCODE_L, SDL_KMOD_NONE), "l");
}

TEST_F(Strokes, ATextFieldTakesWhatTheSystemTypesOnce) {
  keyboard.prepare_for({.takes_text = true}, nullptr);
  EXPECT_EQ(stroke(SDL_SCANCODE_L, SDL_KMOD_CAPS, "Д"), "Д");
  EXPECT_EQ(stroke(SDL_SCANCODE_KP_8, SDL_KMOD_NUM, "8"), "8");
  EXPECT_EQ(stroke(SDL_SCANCODE_Q, SDL_KMOD_LCTRL | SDL_KMOD_RALT, "@"), "@");
  EXPECT_EQ(stroke(SDL_SCANCODE_RETURN, SDL_KMOD_NONE), "Enter");
  time = 0;
  EXPECT_EQ(stroke(SDL_SCANCODE_L, SDL_KMOD_NONE), "l") << "pressed before text input began";
  EXPECT_EQ(stroke(SDL_SCANCODE_L, SDL_KMOD_NONE, "l"), "l");
}

// Numbers are X's codes for places on the keyboard.
struct Layouts : Desk {
  static constexpr const char* kPlaceOfL = "46";
  static constexpr const char* kPlaceOfH = "43";

  void launch_with(const std::string& layout) {
    // The server takes on a new layout whenever another keyboard is first used.
    press("Shift_L");
    ASSERT_EQ(run_program({"setxkbmap", layout}, "", environment).status, 0);
    launch();
  }
};

TEST_F(Layouts, RussianLettersWorkByPlaceUnlessThePlayerHasBoundThem) {
  dir.write("home/settings.toml", "motion = false\n[keys]\nsouth = 'р'\n");
  ASSERT_NO_FATAL_FAILURE(launch_with("ru"));
  press(kPlaceOfL);
  ASSERT_TRUE(stands_at({4, 0}));
  press(kPlaceOfH);
  ASSERT_TRUE(stands_at({4, 1}));
  press(std::string("50+") + kPlaceOfL);
  EXPECT_TRUE(stands_at({7, 1}));
}

TEST_F(Layouts, GermanLettersWorkByNameWithCapsLockAndAltGr) {
  dir.write("home/settings.toml", "motion = false\n[keys]\nsouth = '€'\n");
  ASSERT_NO_FATAL_FAILURE(launch_with("de"));
  press("66");  // Caps Lock.
  press("52");  // Y, where a US keyboard has Z.
  ASSERT_TRUE(stands_at({2, -1}));
  press(kPlaceOfL);
  ASSERT_TRUE(stands_at({3, -1}));
  press("108+26");  // AltGr with E.
  ASSERT_TRUE(stands_at({3, 0}));
  press("108+114");  // AltGr with Right.
  EXPECT_TRUE(stands_at({4, 1}));
}

TEST_F(Desk, TypesInATextFieldAndThenPlaysAgain) {
  ASSERT_NO_FATAL_FAILURE(launch("\n", "#.S..@..>.#"));
  xdotool({"type", "/stairs\r"});
  ASSERT_TRUE(stands_at({6, 0}));
  xdotool({"key", "F12", "k"});
  EXPECT_TRUE(stands_at({6, -1}));
}

TEST_F(Desk, PastesOnlyIntoATextField) {
  const Child clipboard({"xclip", "-quiet", "-selection", "clipboard", dir.write("text", "stairs")},
                        environment);
  ASSERT_TRUE(eventually([&] {
    return run_program({"xclip", "-o", "-selection", "clipboard"}, "", environment).out == "stairs";
  }));
  ASSERT_NO_FATAL_FAILURE(launch("\n", "#.S..@..>.#"));
  xdotool({"key", "ctrl+v", "k"});
  ASSERT_TRUE(stands_at({3, -1}));
  xdotool({"key", "slash", "ctrl+v", "Return"});
  EXPECT_TRUE(stands_at({6, 0}));
}

}  // namespace

}  // namespace emberdeep
