#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "base/result.hpp"
#include "play/mods_in_play.hpp"
#include "window/display.hpp"
#include "window/input/keyboard.hpp"
#include "window/presenter.hpp"
#include "window/sound/audio.hpp"

namespace emberdeep::window {

// It is called with the preferences when the player changes one, and as the window closes.
using Remember = std::function<void(const Preferences&)>;

// An open window, which turns SDL's events into inputs, and models into pictures and sound.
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
  ~Window() { remember_(presenter_.preferences()); }

  // These are of the model that was last presented.
  const ui::ScreenModel& model() const { return presenter_.model(); }
  Shown shown() const { return presenter_.shown(Clock::now()); }

  // The device that the player last used, or is taken to have before any input.
  ui::Device device() const { return presenter_.device(); }
  void expect(ui::Device device) { presenter_.use(device); }
  void start_sound() { audio_.open(); }
  // A window opens with the game's own art. These say which content's mods have replaced it, or
  // null for none, so that the driver loads art only when that changes.
  void set_art(play::Art art, std::shared_ptr<const Content> modded);
  const std::shared_ptr<const Content>& art_source() const { return art_source_; }

  std::vector<ui::Input> handle(SDL_Event& event);
  // For a key that did not come through SDL.
  std::vector<ui::Input> handle(ui::Press pressed);
  // These give the inputs that come of time passing, such as a finger's hold or a stick's repeat.
  Time next_wake() const;
  std::vector<ui::Input> wake();

  // Lays the model out, and starts its sounds and motion. It is shown by the next `draw`.
  void present(ui::ScreenModel model);
  // When `draw` is next worth calling.
  Time next_picture() const;
  // True for a while after a picture that was slow to draw.
  bool is_behind() const { return Clock::now() < caught_up_at_; }
  void draw();

 private:
  void follow_window(const SDL_Event& event);
  void resize();
  void use(ui::Device device);
  void press(ui::Press pressed);
  void point(const Gesture& gesture);
  void play_pad(const PadEvent& event);
  void carry_out(const Reply& reply);
  void paste();
  void apply_changes(const Preferences& before);

  Display display_;
  Painter painter_;
  Audio audio_;
  Keyboard keyboard_;
  Pointer pointer_;
  Gamepads gamepads_;
  Presenter presenter_;
  Remember remember_;
  std::vector<ui::Input> inputs_;
  std::optional<Rect> hovered_;  // The hotspot or the cell that the mouse was last on.
  std::shared_ptr<const Content> art_source_;
  bool stale_ = true;
  Time drawn_at_;
  Time caught_up_at_;
};

}  // namespace emberdeep::window
