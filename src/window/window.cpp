#include "window/window.hpp"

#include "base/algorithms.hpp"
#include "window/input/own_keys.hpp"

namespace emberdeep::window {

Result<std::unique_ptr<Window>> Window::open(Sprites sprites, const Preferences& preferences,
                                             Remember remember) {
  const Result<Font> font = Font::load();
  if (!font) return font.error();
  Result<Display> display = Display::open(preferences);
  if (!display) return display.error();
  return std::make_unique<Window>(std::move(*display), *font, std::move(sprites), preferences,
                                  std::move(remember));
}

Window::Window(Display display, const Font& font, Sprites sprites, const Preferences& preferences,
               Remember remember)
    : display_(std::move(display)),
      painter_(display_.renderer(), font, std::move(sprites)),
      presenter_(font, preferences),
      remember_(std::move(remember)) {
  presenter_.resize(display_.pixels(), display_.scale(), Clock::now());
  presenter_.stir(Clock::now());
}

void Window::set_art(play::Art art, std::shared_ptr<const Content> modded) {
  painter_.set_sprites(std::move(art.sprites));
  audio_.set_music(std::move(art.music));
  art_source_ = std::move(modded);
  stale_ = true;
}

void Window::present(ui::ScreenModel model) {
  const Time now = Clock::now();
  const ui::ScreenModel& before = presenter_.model();
  if (wants_sample(before.ambience, model.ambience) && !before.controls.empty() && !audio_.works())
    presenter_.announce("No sound device", now);
  // The player is watching a journey or a replay, so the window must not come to rest.
  if (model.step.serial != before.step.serial ||
      std::holds_alternative<ui::ReplayPanel>(model.panel))
    presenter_.stir(now);
  audio_.follow(model);
  if (const std::optional<Click> click = click_between(before, model)) audio_.click(*click);
  presenter_.present(std::move(model), now);
  stale_ = true;
  if (const Box* dialog = presenter_.layout().dialog();
      dialog != nullptr && presenter_.model().takes_text)
    display_.place_text_input(dialog->area);
  keyboard_.prepare_for(presenter_.model(), display_.window());
}

Time Window::next_picture() const {
  // What moves by itself must leave a slow renderer time for the keys.
  return stale_ ? drawn_at_ + kFrameGap
                : std::max(caught_up_at_, presenter_.next_change(drawn_at_));
}

void Window::draw() {
  const Time now = Clock::now();
  painter_.paint(presenter_.sketch(now));
  SDL_RenderPresent(display_.renderer());
  drawn_at_ = now;
  const Clock::duration took = Clock::now() - now;
  caught_up_at_ = took > 2 * kFrameGap ? now + took + (took / 2) : now;
  stale_ = false;
}

std::vector<ui::Input> Window::handle(SDL_Event& event) {
  const Time now = Clock::now();
  SDL_ConvertEventToRenderCoordinates(display_.renderer(), &event);
  if (presenter_.model().takes_text && asks_to_paste(event)) {
    paste();
  } else {
    for (const ui::Press pressed : keyboard_.read(event)) press(pressed);
  }
  for (const Gesture& gesture : pointer_.read(event, shown().metrics.pt(6), now)) point(gesture);
  for (const PadEvent& pad : gamepads_.read(event, now)) play_pad(pad);
  follow_window(event);
  return std::exchange(inputs_, {});
}

std::vector<ui::Input> Window::handle(ui::Press pressed) {
  press(pressed);
  return std::exchange(inputs_, {});
}

Time Window::next_wake() const {
  return std::min({pointer_.deadline(), gamepads_.deadline(presenter_.is_resting(Clock::now())),
                   audio_.next_wake().value_or(kNever)});
}

std::vector<ui::Input> Window::wake() {
  const Time now = Clock::now();
  for (const Gesture& gesture : pointer_.wake(now)) point(gesture);
  for (const PadEvent& pad : gamepads_.wake(now, presenter_.is_resting(now))) play_pad(pad);
  if (now >= audio_.next_wake().value_or(kNever)) audio_.wake();
  return std::exchange(inputs_, {});
}

void Window::follow_window(const SDL_Event& event) {
  switch (event.type) {
    case SDL_EVENT_QUIT:
      inputs_.emplace_back(ui::Close{});
      break;
    case SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED:
    case SDL_EVENT_WINDOW_DISPLAY_SCALE_CHANGED:
      resize();
      break;
    case SDL_EVENT_WINDOW_LEAVE_FULLSCREEN:
    case SDL_EVENT_WINDOW_ENTER_FULLSCREEN:
      presenter_.preferences().full_screen = event.type == SDL_EVENT_WINDOW_ENTER_FULLSCREEN;
      break;
    case SDL_EVENT_WINDOW_FOCUS_LOST:
    case SDL_EVENT_WINDOW_FOCUS_GAINED:
      presenter_.stir(Clock::now());
      presenter_.set_focused(event.type == SDL_EVENT_WINDOW_FOCUS_GAINED);
      audio_.set_focused(event.type == SDL_EVENT_WINDOW_FOCUS_GAINED);
      break;
    case SDL_EVENT_RENDER_DEVICE_RESET:
      painter_.forget();
      [[fallthrough]];
    case SDL_EVENT_WINDOW_EXPOSED:
      stale_ = true;
      break;
    default:
      break;
  }
}

void Window::resize() {
  stale_ = true;
  const Size before = shown().metrics.pixels;
  presenter_.resize(display_.pixels(), display_.scale(), Clock::now());
  const std::optional<Size> chosen = display_.chosen_size();
  if (!chosen || before == display_.pixels()) return;
  presenter_.preferences().width = chosen->width;
  presenter_.preferences().height = chosen->height;
}

void Window::paste() {
  const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
  inputs_.emplace_back(ui::Paste{text ? text.get() : ""});
}

void Window::use(ui::Device device) {
  presenter_.stir(Clock::now());
  if (device == presenter_.device()) return;
  presenter_.use(device);
  inputs_.emplace_back(ui::UseDevice{device});
}

void Window::carry_out(const Reply& reply) {
  if (reply.zoom != 0 && presenter_.model().map) {
    const Preferences before = presenter_.preferences();
    presenter_.zoom_by(reply.zoom);
    apply_changes(before);
  }
  for (const ui::Input& input : reply.inputs) {
    const auto* action = std::get_if<ui::Activate>(&input);
    const Hotspot* hotspot =
        action != nullptr ? presenter_.layout().hotspot_for(action->id) : nullptr;
    if (hotspot != nullptr && hotspot->refused) audio_.click(Click::Refuse);
    inputs_.push_back(input);
  }
  // With an input, a new model is on its way.
  if (inputs_.empty()) presenter_.arrange(Clock::now());
  stale_ = true;
}

void Window::press(ui::Press pressed) {
  const auto [key, repeat] = pressed;
  const Time now = Clock::now();
  use(ui::Device::Keyboard);
  hovered_.reset();
  Preferences& preferences = presenter_.preferences();
  const Preferences before = preferences;
  if (zoom_step(key) != 0 && presenter_.model().map && !presenter_.model().takes_signs) {
    carry_out({.zoom = zoom_step(key)});
  } else if (std::optional<std::string> notice = toggle_preference(preferences, key)) {
    // Held down, a switch would flicker.
    if (repeat != ui::Repeat::No) {
      preferences = before;
      return;
    }
    presenter_.announce(std::move(*notice), now);
    apply_changes(before);
  } else if (!contains(presenter_.model().move_keys, key) || presenter_.grace().admits(now)) {
    carry_out(answer(pressed, shown(), presenter_.attention()).value_or(Reply{{pressed}}));
  }
}

void Window::point(const Gesture& gesture) {
  using enum Gesture::Kind;
  const Time now = Clock::now();
  const Shown seen = shown();
  if (gesture.kind == Hover) {
    presenter_.stir(now);
    // Moving within one hotspot or cell is not news.
    const Hotspot* hotspot = seen.layout.hotspot_at(gesture.at);
    const bool on_map = seen.view && !seen.layout.hides_map_at(gesture.at);
    const Rect cell = on_map ? seen.view->pixels_of(seen.view->cell_at(gesture.at)) : Rect{};
    const Rect place = hotspot != nullptr ? hotspot->area : cell;
    if (std::exchange(hovered_, place) == place) return;
  } else if (gesture.kind != Down &&
             (gesture.kind != Tap || seen.layout.hotspot_at(gesture.at) == nullptr)) {
    hovered_.reset();
  }
  if ((gesture.kind == Down || gesture.kind == Examine) && !presenter_.grace().admits(now)) return;
  const Reply reply = answer(gesture, seen, presenter_.attention());
  // Another device may move the buttons, which must not happen between a press and its release.
  // And a nudge of the mouse does not mean that the keyboard has been put away.
  if (gesture.kind != Hover && gesture.kind != Leave && gesture.kind != Down) use(gesture.device);
  carry_out(reply);
}

void Window::play_pad(const PadEvent& event) {
  if (!presenter_.grace().admits(Clock::now())) return;
  const Reply reply = answer(event, shown(), presenter_.attention());
  use(ui::Device::Gamepad);
  carry_out(reply);
}

void Window::apply_changes(const Preferences& before) {
  const Preferences& preferences = presenter_.preferences();
  if (preferences.full_screen != before.full_screen)
    SDL_SetWindowFullscreen(display_.window(), preferences.full_screen);
  if (preferences != before) remember_(preferences);
  inputs_.emplace_back(ui::Redraw{});  // There may be news of a failure to remember.
}

}  // namespace emberdeep::window
