#include "window/window.hpp"

#include <deque>

#include "window/controls.hpp"
#include "window/display.hpp"
#include "window/keyboard.hpp"
#include "window/paint/painter.hpp"
#include "window/pointer.hpp"
#include "window/sound/cues.hpp"
#include "window/sound/speaker.hpp"

namespace emberdeep::window {
namespace {

constexpr milliseconds kFrameGap{15};
constexpr milliseconds kNoticeTime{1200};
constexpr Time kNever = Time::max();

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

int timeout_until(Time time) {
  if (time == kNever) return -1;
  return std::max(0,
                  static_cast<int>(std::chrono::ceil<milliseconds>(time - Clock::now()).count()));
}

class Window : public ui::FrontEnd {
 public:
  Window(Display display, const Font& font, Sprites sprites, const Preferences& preferences,
         Remember remember)
      : display_(std::move(display)),
        font_(font),
        painter_(display_.renderer(), font, std::move(sprites)),
        conditions_{.grid = measure(), .preferences = preferences},
        remember_(std::move(remember)) {}
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  Window(Window&&) = delete;
  Window& operator=(Window&&) = delete;
  ~Window() override { remember_(conditions_.preferences); }

  Size size() const override { return conditions_.grid.size; }

  // Drawing waits until no input does, so that keys never queue up behind pictures.
  void present(const ui::Frame& frame) override {
    if (frame.ambience != frame_.ambience) adopt(frame.ambience);
    if (looks_the_same(frame, frame_)) return;
    if (frame.step.serial != frame_.step.serial) perform(frame);
    frame_ = frame;
    stale_ = true;
  }

  ui::Input wait(ui::Patience patience) override {
    const Time deadline = patience ? Clock::now() + *patience : kNever;
    for (bool first = true;; first = false) {
      SDL_Event event;
      while (inputs_.empty() && SDL_PollEvent(&event)) handle(event);
      if (!inputs_.empty()) break;
      // However short the patience, there is one chance to draw.
      if (!first && Clock::now() >= deadline) return ui::Idle{};
      // On a slow renderer, a journey skips pictures rather than crawl.
      if (patience && *patience < kFrameGap && Clock::now() < rested_at_) return ui::Idle{};
      if (Clock::now() >= next_picture()) draw();
      SDL_WaitEventTimeout(nullptr, timeout_until(std::min(deadline, next_picture())));
    }
    const ui::Input input = inputs_.front();
    inputs_.pop_front();
    return input;
  }

 private:
  TextGrid measure() const { return TextGrid::fit(font_, display_.pixels(), display_.scale()); }

  // A change of loudness is answered with a sound to judge it by.
  void adopt(const ui::Ambience& ambience) {
    const ui::Ambience before = std::exchange(frame_.ambience, ambience);
    if (!ambience.motion) conditions_.motion = {};
    const bool first_frame = frame_.cells.size().width == 0;
    if (first_frame || ambience.mute || (ambience.volume == before.volume && !before.mute)) return;
    speaker_.play({Sound::Pickup}, ambience.volume);
    if (speaker_.works()) return;
    conditions_.notice = "No sound device";
    notice_ends_ = Clock::now() + kNoticeTime;
  }

  void perform(const ui::Frame& frame) {
    if (!frame.ambience.mute) speaker_.play(sounds_of(frame.step), frame.ambience.volume);
    if (frame.ambience.motion && frame.map) {
      conditions_.motion.begin(frame.step.events, frame.map->hero, Clock::now());
    }
  }

  Time next_picture() const {
    if (stale_) return drawn_at_ + kFrameGap;
    return conditions_.notice.empty() ? kNever : notice_ends_;
  }

  void draw() {
    const Time now = Clock::now();
    if (now >= notice_ends_) conditions_.notice.clear();
    painter_.paint(frame_, conditions_, now);
    SDL_RenderPresent(display_.renderer());
    drawn_at_ = now;
    const Clock::duration took = Clock::now() - now;
    rested_at_ = took > 2 * kFrameGap ? now + took + (took / 2) : now;
    stale_ = conditions_.motion.moving(now);
  }

  void handle(SDL_Event& event) {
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
  }

  void resize() {
    stale_ = true;
    const TextGrid before = std::exchange(conditions_.grid, measure());
    if (before.size != size()) inputs_.emplace_back(ui::Resize{size()});
    const std::optional<Size> chosen = display_.chosen_size();
    if (!chosen || before.pixels == conditions_.grid.pixels) return;
    conditions_.preferences.width = chosen->width;
    conditions_.preferences.height = chosen->height;
  }

  void press(ui::Key key) {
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

  void apply_changes(const Preferences& before) {
    const Preferences& preferences = conditions_.preferences;
    if (preferences.full_screen != before.full_screen) {
      SDL_SetWindowFullscreen(display_.window(), preferences.full_screen);
    }
    remember_(preferences);
    stale_ = true;
  }

  bool can_zoom() const { return frame_.map && !frame_.map->overview && !is_typing(frame_); }

  void zoom_by(int step) {
    const Preferences before = conditions_.preferences;
    zoom(conditions_.preferences, step, conditions_.grid.bled(frame_.map->area));
    apply_changes(before);
  }

  void point(Pointing pointing) {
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

  Display display_;
  Font font_;
  Painter painter_;
  Speaker speaker_;
  Keyboard keyboard_;
  Pointer pointer_;
  Conditions conditions_;
  Remember remember_;
  ui::Frame frame_;
  std::deque<ui::Input> inputs_;
  std::optional<std::pair<bool, Point>> hovered_;
  bool stale_ = true;
  Time drawn_at_;
  Time rested_at_;
  Time notice_ends_;
};

}  // namespace

Result<std::unique_ptr<ui::FrontEnd>> open_window(Sprites sprites, const Preferences& preferences,
                                                  Remember remember) {
  const Result<Font> font = Font::load();
  if (!font) return font.error();
  Result<Display> display = Display::open(preferences);
  if (!display) return display.error();
  return std::unique_ptr<ui::FrontEnd>(std::make_unique<Window>(
      std::move(*display), *font, std::move(sprites), preferences, std::move(remember)));
}

void request_close() {
  SDL_Event event{};
  event.type = SDL_EVENT_QUIT;
  SDL_PushEvent(&event);
}

}  // namespace emberdeep::window
