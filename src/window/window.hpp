#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "base/result.hpp"
#include "cells/events.hpp"
#include "cells/frame.hpp"
#include "cells/layout.hpp"
#include "sprites/sprites.hpp"
#include "ui/input/key.hpp"
#include "window/display.hpp"
#include "window/keyboard.hpp"
#include "window/paint/painter.hpp"
#include "window/pointer.hpp"
#include "window/preferences.hpp"
#include "window/sound/speaker.hpp"

namespace emberdeep::window {

// The least time between two pictures.
inline constexpr milliseconds kFrameGap{15};
inline constexpr Time kNever = Time::max();

// Is given the preferences when the player changes one, and as the window closes.
using Remember = std::function<void(const Preferences&)>;

// An open window, which turns SDL's events into inputs and frames into pictures and sound.
// It never waits: driver.hpp decides when each of these is called.
class Window {
 public:
  static Result<std::unique_ptr<Window>> open(Sprites sprites, const Preferences& preferences,
                                              Remember remember);
  Window(Display display, const Font& font, Sprites sprites, const Preferences& preferences,
         Remember remember);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  Window(Window&&) = delete;
  Window& operator=(Window&&) = delete;
  // NOLINTNEXTLINE(bugprone-exception-escape): only an empty `remember_` would throw.
  ~Window() { remember_(state_.preferences); }

  // In screen cells.
  Size size() const { return state_.grid.size; }

  // The one that was last presented.
  const ui::ScreenModel& model() const { return frame_.model; }

  void start_sound() { speaker_.open(); }

  std::vector<ui::Input> handle(SDL_Event& event);
  // For a key that did not come through SDL.
  std::vector<ui::Input> handle(ui::Press pressed);

  // Lays the model out, and starts its sounds and motion. It is shown by the next `draw`.
  void present(ui::ScreenModel model);
  // When `draw` is next worth calling.
  Time next_picture() const;
  // True for a while after a picture that was slow to draw.
  bool is_behind() const { return Clock::now() < rested_at_; }
  void draw();

 private:
  TextGrid measure() const;
  void adopt(const ui::Ambience& ambience);
  void start_step(const ui::ScreenModel& model);
  void resize();
  void press(ui::Press pressed);
  void paste();
  void apply_changes(const Preferences& before);
  bool can_zoom() const;
  void zoom_by(int step);
  void point(PointerEvent pointed);

  Display display_;
  Font font_;
  Painter painter_;
  Speaker speaker_;
  Keyboard keyboard_;
  Pointer pointer_;
  PaintState state_;
  Remember remember_;
  cells::GridLayout layout_;
  cells::Frame frame_;
  std::vector<ui::Input> inputs_;
  std::optional<std::pair<bool, Point>> hovered_;
  bool stale_ = true;
  Time drawn_at_;
  Time rested_at_;
  Time notice_ends_;
};

}  // namespace emberdeep::window
