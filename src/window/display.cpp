#include "window/display.hpp"

#include <string>

#include "window/geometry.hpp"

namespace emberdeep::window {
namespace {

constexpr Size kSmallestWindow{360, 360};
constexpr Size kLargestFirstWindow{1600, 1000};

Error sdl_failure() {
  return Error{std::string("cannot open a window: ") + SDL_GetError()};
}

// A size that was remembered on a larger display is cut to fit this one.
Size opening_size(const Preferences& preferences) {
  const SDL_DisplayID display = SDL_GetPrimaryDisplay();
  SDL_Rect room = to_sdl(bounds(kLargestFirstWindow));
  SDL_GetDisplayUsableBounds(display, &room);
  const double scale = std::max(1.0F, SDL_GetDisplayContentScale(display));
  const bool remembered = preferences.width > 0 && preferences.height > 0;
  const auto side = [&](int wanted, int available, int least, int most) {
    const int first = std::min(available * 92 / 100, rounded(most * scale));
    return std::max(least, remembered ? std::min(wanted, available) : first);
  };
  return {side(preferences.width, room.w, kSmallestWindow.width, kLargestFirstWindow.width),
          side(preferences.height, room.h, kSmallestWindow.height, kLargestFirstWindow.height)};
}

}  // namespace

Result<Display> Display::open(const Preferences& preferences) {
  SDL_SetAppMetadata("Emberdeep", nullptr, "emberdeep");
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  // Pointer drops the click that gives focus, on every system. SDL does so only on some.
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");

  // A finger is read as a finger, and Gamepads decides when to look at gamepads.
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");

  Display display;
  if (!SDL_Init(SDL_INIT_VIDEO)) return sdl_failure();
  // With no display, SDL settles for a window that nobody can see.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  if ((driver == "offscreen" || driver == "dummy") && !SDL_GetHint(SDL_HINT_VIDEO_DRIVER)) {
    return Error{"cannot open a window: there is no display"};
  }

  const Size size = opening_size(preferences);
  const SDL_WindowFlags flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY |
                                SDL_WINDOW_HIDDEN |
                                (preferences.full_screen ? SDL_WINDOW_FULLSCREEN : 0);
  display.window_.reset(SDL_CreateWindow("Emberdeep", size.width, size.height, flags));
  if (!display.window_) return sdl_failure();
  display.renderer_.reset(SDL_CreateRenderer(display.window(), nullptr));
  if (!display.renderer_) return sdl_failure();
  SDL_SetRenderVSync(display.renderer(), 1);
  SDL_SetWindowMinimumSize(display.window(), kSmallestWindow.width, kSmallestWindow.height);
  SDL_ShowWindow(display.window());

  // Wayland shows no window, and so sends it no events, until it has had a picture.
  SDL_RenderClear(display.renderer());
  SDL_RenderPresent(display.renderer());
  // The game can be played without a gamepad, so a failure here is no error.
  SDL_InitSubSystem(SDL_INIT_GAMEPAD);
  return display;
}

Size Display::pixels() const {
  Size size;
  SDL_GetWindowSizeInPixels(window(), &size.width, &size.height);
  return size;
}

double Display::scale() const {
  const float scale = SDL_GetWindowDisplayScale(window());
  return scale > 0 ? scale : 1;
}

void Display::place_text_input(Rect caret) const {
  const auto units = [density = SDL_GetWindowPixelDensity(window())](int pixels) {
    return density > 0 ? rounded(pixels / static_cast<double>(density)) : pixels;
  };
  const SDL_Rect area{units(caret.x), units(caret.y), units(caret.width), units(caret.height)};
  SDL_SetTextInputArea(window(), &area, 0);
}

std::optional<Size> Display::chosen_size() const {
  if ((SDL_GetWindowFlags(window()) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) != 0) {
    return std::nullopt;
  }
  Size size;
  SDL_GetWindowSize(window(), &size.width, &size.height);
  return size;
}

}  // namespace emberdeep::window
