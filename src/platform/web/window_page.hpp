#pragma once

#include <emscripten/val.h>

#include "platform/web/front_end.hpp"
#include "play/preferences/window_file.hpp"
#include "window/driver.hpp"

// The desktop's window, on a canvas.
//
// SDL's own loop would call the driver on every frame, even at rest. Instead each event that SDL
// queues asks the page for one call of `wake`, so an idle tab draws nothing.
//
// Keys come from the page and not from SDL. A browser says outright what a key types, in any
// layout, and the page can leave the browser's own shortcuts alone.
namespace emberdeep::platform {

class WindowPage : public FrontEnd {
 public:
  static Result<std::unique_ptr<WindowPage>> open(const Host& host, const Content& content,
                                                  emscripten::val page);
  WindowPage(const Host& host, emscripten::val page) : page_(std::move(page)), file_(host) {}
  ~WindowPage() override { SDL_RemoveEventWatch(on_event, this); }

  void attach(play::Session& session) override { driver_.emplace(*window_, session); }
  void detach() override { driver_.reset(); }
  void wake() override;

  // Takes a KeyboardEvent. False if the game has no such key, and the browser should have it.
  bool press(const emscripten::val& event);
  void paste(const std::string& text);
  // Before any input, advice and buttons are for a touch screen and not a keyboard.
  void expect_touch() { window_->expect(ui::Device::Touch); }
  // The name of each button on screen, and its middle in the canvas's pixels.
  emscripten::val buttons() const;
  void start_sound() { window_->start_sound(); }

 private:
  static bool on_event(void* self, SDL_Event* event);
  void take_events();

  emscripten::val page_;
  play::WindowFile file_;
  std::unique_ptr<window::Window> window_;
  std::optional<window::Driver> driver_;
};

}  // namespace emberdeep::platform
