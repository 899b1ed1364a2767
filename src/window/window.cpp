#include "window/window.hpp"

#include "window/controls.hpp"
#include "window/sound/cues.hpp"

namespace emberdeep::window {
namespace {

constexpr milliseconds kNoticeTime{1200};

// Within one step, only a preview or the cursor can change the map, and its letters show both.
bool looks_the_same(const ui::Frame& a, const ui::Frame& b) {
  if (a.step.serial != b.step.serial || a.cells != b.cells || a.caret != b.caret) return false;
  if (a.tooltip != b.tooltip) return false;
  if (!a.map || !b.map) return !a.map && !b.map;
  return std::ranges::equal(a.map->cells.cells(), b.map->cells.cells(),
                            [](const ui::MapCell& p, const ui::MapCell& q) {
                              return p.letter == q.letter && p.path == q.path;
                            });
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
      conditions_{.grid = measure(), .preferences = preferences},
      remember_(std::move(remember)) {}

void Window::present(const ui::Frame& frame) {
  if (frame.ambience != frame_.ambience) adopt(frame.ambience);
  if (looks_the_same(frame, frame_)) return;
  if (frame.step.serial != frame_.step.serial) perform(frame);
  frame_ = frame;
  stale_ = true;
}

TextGrid Window::measure() const {
  return TextGrid::fit(font_, display_.pixels(), display_.scale());
}

// A change of loudness is answered with a sound to judge it by.
void Window::adopt(const ui::Ambience& ambience) {
  const ui::Ambience before = std::exchange(frame_.ambience, ambience);
  if (!ambience.motion) conditions_.motion = {};
  const bool first_frame = frame_.cells.size().width == 0;
  if (first_frame || ambience.mute || (ambience.volume == before.volume && !before.mute)) return;
  speaker_.play({Sound::Pickup}, ambience.volume);
  if (speaker_.works()) return;
  conditions_.notice = "No sound device";
  notice_ends_ = Clock::now() + kNoticeTime;
}

void Window::perform(const ui::Frame& frame) {
  if (!frame.ambience.mute) speaker_.play(sounds_of(frame.step), frame.ambience.volume);
  if (frame.ambience.motion && frame.map) {
    conditions_.motion.begin(frame.step.events, frame.map->hero, Clock::now());
  }
}

Time Window::next_picture() const {
  if (stale_) return drawn_at_ + kFrameGap;
  return conditions_.notice.empty() ? kNever : notice_ends_;
}

void Window::draw() {
  const Time now = Clock::now();
  if (now >= notice_ends_) conditions_.notice.clear();
  painter_.paint(frame_, conditions_, now);
  SDL_RenderPresent(display_.renderer());
  drawn_at_ = now;
  const Clock::duration took = Clock::now() - now;
  rested_at_ = took > 2 * kFrameGap ? now + took + (took / 2) : now;
  stale_ = conditions_.motion.moving(now);
}

std::vector<ui::Input> Window::handle(SDL_Event& event) {
  SDL_ConvertEventToRenderCoordinates(display_.renderer(), &event);
  for (const ui::Key key : keyboard_.read(event, is_typing(frame_))) press(key);
  if (const std::optional<Pointing> pointing = pointer_.read(event)) point(*pointing);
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
      conditions_.preferences.full_screen = event.type == SDL_EVENT_WINDOW_ENTER_FULLSCREEN;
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

void Window::resize() {
  stale_ = true;
  const TextGrid before = std::exchange(conditions_.grid, measure());
  if (before.size != size()) inputs_.emplace_back(ui::Resize{size()});
  const std::optional<Size> chosen = display_.chosen_size();
  if (!chosen || before.pixels == conditions_.grid.pixels) return;
  conditions_.preferences.width = chosen->width;
  conditions_.preferences.height = chosen->height;
}

void Window::press(ui::Key key) {
  hovered_.reset();
  Preferences& preferences = conditions_.preferences;
  const Preferences before = preferences;
  if (zoom_step(key) != 0 && can_zoom() && !frame_.takes_signs) {
    zoom_by(zoom_step(key));
  } else if (std::optional<std::string> notice = adjust(preferences, key)) {
    conditions_.notice = std::move(*notice);
    notice_ends_ = Clock::now() + kNoticeTime;
    apply_changes(before);
  } else {
    inputs_.emplace_back(key);
  }
}

void Window::apply_changes(const Preferences& before) {
  const Preferences& preferences = conditions_.preferences;
  if (preferences.full_screen != before.full_screen) {
    SDL_SetWindowFullscreen(display_.window(), preferences.full_screen);
  }
  remember_(preferences);
  stale_ = true;
}

bool Window::can_zoom() const {
  return frame_.map && !frame_.map->overview && !is_typing(frame_);
}

void Window::zoom_by(int step) {
  const Preferences before = conditions_.preferences;
  zoom(conditions_.preferences, step, conditions_.grid.bled(frame_.map->area));
  apply_changes(before);
}

void Window::point(Pointing pointing) {
  using enum ui::Gesture;
  const auto [gesture, pixel] = pointing;
  ui::Mouse mouse{gesture, conditions_.grid.cell_at(pixel)};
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
  inputs_.emplace_back(mouse);
}

}  // namespace emberdeep::window
