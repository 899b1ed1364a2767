#include "platform/web/window_page.hpp"

#include "platform/web/keys.hpp"

namespace emberdeep::platform {

Result<std::unique_ptr<WindowPage>> WindowPage::open(const Host& host, const Content& content,
                                                     emscripten::val page) {
  Result<Sprites> sprites = sprites_with({}, content);
  if (!sprites) return sprites.error();
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#none");
  auto opened = std::make_unique<WindowPage>(host, std::move(page));
  play::WindowFile& file = opened->file_;
  auto window = window::Window::open(std::move(*sprites), file.preferences(),
                                     [&file](const window::Preferences& now) { file.save(now); });
  if (!window) return window.error();
  opened->window_ = std::move(*window);
  SDL_AddEventWatch(on_event, opened.get());
  return opened;
}

bool WindowPage::on_event(void* self, SDL_Event* /*event*/) {
  static_cast<WindowPage*>(self)->page_.call<void>("wakeIn", 0);
  return true;
}

void WindowPage::take_events() {
  for (SDL_Event event;
       SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_EVENT_FIRST, SDL_EVENT_LAST) > 0;)
    driver_->handle(event);
}

void WindowPage::wake() {
  take_events();
  driver_->iterate();
}

// The move is made and kept before this returns, so a reload straight after it loses nothing.
bool WindowPage::press(const emscripten::val& event) {
  take_events();
  const std::optional<ui::Press> pressed = press_of(event, window_->model());
  if (!pressed) return false;
  for (const ui::Input& input : window_->handle(*pressed)) driver_->send(input);
  page_.call<void>("wakeIn", 0);
  return true;
}

emscripten::val WindowPage::buttons() const {
  emscripten::val list = emscripten::val::array();
  for (const window::Hotspot& hotspot : window_->shown().layout.hotspots) {
    if (hotspot.name.empty() || window::is_empty(hotspot.shown())) continue;
    emscripten::val button = emscripten::val::object();
    button.set("name", hotspot.name);
    button.set("x", hotspot.shown().centre().x);
    button.set("y", hotspot.shown().centre().y);
    list.call<void>("push", button);
  }
  return list;
}

void WindowPage::paste(const std::string& text) {
  if (!window_->model().takes_text) return;
  driver_->send(ui::Paste{text});
  page_.call<void>("wakeIn", 0);
}

}  // namespace emberdeep::platform
