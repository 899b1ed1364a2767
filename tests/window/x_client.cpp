#include "window/x_client.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <memory>

namespace emberdeep {
namespace {

auto connect_to(const std::string& name) {
  XSetErrorHandler([](Display* /*display*/, XErrorEvent* /*error*/) { return 0; });
  return std::unique_ptr<Display, int (*)(Display*)>(XOpenDisplay(name.c_str()), XCloseDisplay);
}

}  // namespace

Grid<std::uint32_t> read_pixels(const std::string& display, std::uint64_t window) {
  const auto server = connect_to(display);
  XWindowAttributes about{};
  if (!server || XGetWindowAttributes(server.get(), window, &about) == 0) return {};
  XImage* image =
      XGetImage(server.get(), window, 0, 0, about.width, about.height, AllPlanes, ZPixmap);
  if (!image) return {};
  Grid<std::uint32_t> pixels({about.width, about.height});
  bounds(pixels.size()).for_each([&](Point at) {
    pixels[at] = static_cast<std::uint32_t>(XGetPixel(image, at.x, at.y) & 0xffffff);
  });
  XDestroyImage(image);
  return pixels;
}

void press_close_button(const std::string& display, std::uint64_t window) {
  const auto server = connect_to(display);
  XEvent event{};
  event.xclient.type = ClientMessage;
  event.xclient.window = window;
  event.xclient.message_type = XInternAtom(server.get(), "WM_PROTOCOLS", False);
  event.xclient.format = 32;
  event.xclient.data.l[0] = static_cast<long>(XInternAtom(server.get(), "WM_DELETE_WINDOW", False));
  XSendEvent(server.get(), window, False, NoEventMask, &event);
}

}  // namespace emberdeep
