#include "window/window.hpp"

#include "window/controls.hpp"
#include "window/sound/cues.hpp"

namespace emberdeep::window {
namespace {

constexpr milliseconds kNoticeTime{1200};

bool looks_the_same(const cells::Frame& a, const cells::Frame& b) {
  const auto tooltip = [](const cells::Frame& frame) {
    const auto* play = std::get_if<ui::PlayPanel>(&frame.model.panel);
    return play != nullptr ? play->tooltip : std::nullopt;
  };
  if (a.model.step.serial != b.model.step.serial || a.cells != b.cells || a.caret != b.caret)
    return false;
  if (tooltip(a) != tooltip(b)) return false;
  const std::optional<ui::MapModel>& one = a.model.map;
  const std::optional<ui::MapModel>& other = b.model.map;
  if (!one || !other) return !one && !other;
  return one->cursor == other->cursor && one->cells == other->cells;
}

}  // namespace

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
      font_(font),
      painter_(display_.renderer(), font, std::move(sprites)),
      state_{.grid = measure(), .preferences = preferences},
      remember_(std::move(remember)) {}

void Window::present(ui::ScreenModel model) {
  cells::Frame frame = layout_.lay_out(std::move(model), size());
  if (frame.model.ambience != frame_.model.ambience) adopt(frame.model.ambience);
  if (frame.model.step.serial != frame_.model.step.serial) start_step(frame.model);
  stale_ = stale_ || !looks_the_same(frame, frame_);
  frame_ = std::move(frame);
  if (frame_.model.takes_text && frame_.caret)
    display_.place_text_input(state_.grid.pixels_of({frame_.caret->x, frame_.caret->y, 1, 1}));
  keyboard_.prepare_for(frame_.model, display_.window());
}

TextGrid Window::measure() const {
  return TextGrid::fit(font_, display_.pixels(), display_.scale());
}

// A change of loudness is answered with a sound to judge it by.
void Window::adopt(const ui::Ambience& ambience) {
  const ui::Ambience before = std::exchange(frame_.model.ambience, ambience);
  if (!ambience.motion) state_.animator = {};
  const bool first_frame = frame_.cells.size().width == 0;
  if (first_frame || ambience.mute || (ambience.volume == before.volume && !before.mute)) return;
  speaker_.play({Sound::Pickup}, ambience.volume);
  if (speaker_.works()) return;
  state_.notice = "No sound device";
  notice_ends_ = Clock::now() + kNoticeTime;
}

void Window::start_step(const ui::ScreenModel& model) {
  if (!model.ambience.mute) speaker_.play(sounds_of(model.step), model.ambience.volume);
  if (model.ambience.motion && model.map)
    state_.animator.begin(model.step.events, model.map->hero, Clock::now());
}

Time Window::next_picture() const {
  if (stale_) return drawn_at_ + kFrameGap;
  return state_.notice.empty() ? kNever : notice_ends_;
}

void Window::draw() {
  const Time now = Clock::now();
  if (now >= notice_ends_) state_.notice.clear();
  painter_.paint(frame_, state_, now);
  SDL_RenderPresent(display_.renderer());
  drawn_at_ = now;
  const Clock::duration took = Clock::now() - now;
  rested_at_ = took > 2 * kFrameGap ? now + took + (took / 2) : now;
  stale_ = state_.animator.moving(now);
}

std::vector<ui::Input> Window::handle(SDL_Event& event) {
  SDL_ConvertEventToRenderCoordinates(display_.renderer(), &event);
  if (frame_.model.takes_text && asks_to_paste(event)) {
    paste();
  } else {
    for (const ui::Press pressed : keyboard_.read(event)) press(pressed);
  }
  if (const std::optional<PointerEvent> pointed = pointer_.read(event)) point(*pointed);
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
      state_.preferences.full_screen = event.type == SDL_EVENT_WINDOW_ENTER_FULLSCREEN;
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
  return std::exchange(inputs_, {});
}

std::vector<ui::Input> Window::handle(ui::Press pressed) {
  press(pressed);
  return std::exchange(inputs_, {});
}

void Window::resize() {
  stale_ = true;
  const TextGrid before = std::exchange(state_.grid, measure());
  if (before.size != size()) inputs_.push_back(input_for(frame_, cells::Resize{size()}));
  const std::optional<Size> chosen = display_.chosen_size();
  if (!chosen || before.pixels == state_.grid.pixels) return;
  state_.preferences.width = chosen->width;
  state_.preferences.height = chosen->height;
}

void Window::paste() {
  const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
  inputs_.push_back(input_for(frame_, ui::Paste{text ? text.get() : ""}));
}

void Window::press(ui::Press pressed) {
  const auto [key, repeat] = pressed;
  hovered_.reset();
  Preferences& preferences = state_.preferences;
  const Preferences before = preferences;
  if (zoom_step(key) != 0 && can_zoom() && !frame_.model.takes_signs) {
    zoom_by(zoom_step(key));
  } else if (std::optional<std::string> notice = adjust(preferences, key)) {
    // Held down, a switch would flicker.
    if (repeat != ui::Repeat::No) {
      preferences = before;
      return;
    }
    state_.notice = std::move(*notice);
    notice_ends_ = Clock::now() + kNoticeTime;
    apply_changes(before);
  } else {
    inputs_.push_back(ui::repeated(input_for(frame_, key), repeat));
  }
}

void Window::apply_changes(const Preferences& before) {
  const Preferences& preferences = state_.preferences;
  if (preferences.full_screen != before.full_screen) {
    SDL_SetWindowFullscreen(display_.window(), preferences.full_screen);
  }
  remember_(preferences);
  inputs_.emplace_back(ui::Redraw{});  // There may be news of a failure to remember.
  stale_ = true;
}

bool Window::can_zoom() const {
  return frame_.model.map && !frame_.shows<ui::OverviewPanel>();
}

void Window::zoom_by(int step) {
  const Preferences before = state_.preferences;
  zoom(state_.preferences, step, state_.grid.bled(frame_.map_area));
  apply_changes(before);
}

void Window::point(PointerEvent pointed) {
  using enum cells::Gesture;
  const auto [gesture, pixel, repeat] = pointed;
  cells::Mouse mouse{gesture, state_.grid.cell_at(pixel)};
  const std::optional<Viewport>& view = painter_.viewport();
  if (view && frame_.cells.contains(mouse.at) && is_left_to_map(frame_, mouse.at)) {
    mouse.map_cell = view->cell_at(pixel);
  }
  if (mouse.map_cell && (gesture == WheelUp || gesture == WheelDown) && can_zoom()) {
    zoom_by(gesture == WheelUp ? 1 : -1);
    return;
  }
  // Moving within a cell is not news.
  const std::pair place{mouse.map_cell.has_value(), mouse.map_cell.value_or(mouse.at)};
  if (gesture == Hover && hovered_ == place) return;
  hovered_ = gesture == Hover ? std::optional(place) : std::nullopt;
  inputs_.push_back(ui::repeated(input_for(frame_, mouse), repeat));
}

}  // namespace emberdeep::window
