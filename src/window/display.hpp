#pragma once

#include "base/result.hpp"
#include "window/preferences.hpp"
#include "window/sdl.hpp"

namespace emberdeep::window {

// SDL's video, with one window and its renderer. There can be only one at a time.
class Display {
 public:
  static Result<Display> open(const Preferences& preferences);

  SDL_Window* window() const { return window_.get(); }
  SDL_Renderer* renderer() const { return renderer_.get(); }

  Size pixels() const;
  // How much larger than usual the user wants things drawn, in those pixels.
  double scale() const;
  // The window's size in the desktop's units. Absent while it is maximised or fills the screen.
  std::optional<Size> chosen_size() const;

  // An input method shows its candidates beside these pixels.
  void place_text_input(Rect caret) const;

 private:
  struct Library {
    Library() = default;
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library() { SDL_Quit(); }
  };

  std::unique_ptr<Library> library_ = std::make_unique<Library>();
  Owned<SDL_Window, SDL_DestroyWindow> window_;
  Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
};

}  // namespace emberdeep::window
