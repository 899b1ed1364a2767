#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/tmux.hpp"
#include "window/x_client.hpp"

namespace emberdeep {

inline std::string plain_drawing(char colour) {
  std::string text = "'''\n";
  for (int row = 0; row < 16; ++row) text += std::string(16, colour) + "\n";
  return text + "'''\n";
}

// The real game on an X server of its own. A mod draws the hero as a magenta square and a sword
// as a green one, so that a test can find them among the pixels.
struct Desk : testing::Test {
  static constexpr std::uint32_t kMagenta = 0xc000c0;
  static constexpr std::uint32_t kGreen = 0x00c000;

  Desk() {
    dir.write("mod/sprites/squares.toml",
              "[palette]\nM = '#ff00ff'\nG = '#00ff00'\n[class]\nfighter = " + plain_drawing('M') +
                  "[item]\nsword = " + plain_drawing('G'));
    dir.write("home/window.toml", "width = 900\nheight = 700\n");
    dir.write("home/settings.toml", "motion = false\nvolume = 100\n");
  }

  void launch(const std::string& rest = "", const std::string& row = "#.S..@g...#") {
    const std::string scene = fmt::format(
        "map = '''\n###########\n#.........#\n{}\n#.........#\n###########\n'''\n"
        "[[item]]\nmark = 'S'\nkind = 'sword'\n{}",
        rest.empty() ? "#.S..@....#" : row, rest);
    std::vector<std::string> command = wrapper;
    command.insert(command.end(), {EMBERDEEP_BINARY, "--seed", "1", "--mod", dir / "mod",
                                   "--scenario", dir.write("scene.toml", scene)});
    game.emplace(command, environment);
    ASSERT_TRUE(eventually([&] {
      window = xdotool({"search", "--onlyvisible", "--name", "Emberdeep"});
      return !window.empty();
    })) << close_by(SIGKILL).err;
    window.pop_back();
    xdotool({"windowfocus", window});
    ASSERT_TRUE(stands_at({3, 0}));
  }

  std::string xdotool(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    return run_program(std::move(arguments), "", environment).out;
  }
  void press(const std::string& key) const { xdotool({"key", key}); }
  void point_at(Point pixel) const {
    xdotool({"mousemove", "--window", window, std::to_string(pixel.x), std::to_string(pixel.y)});
  }

  Grid<std::uint32_t> pixels() const { return read_pixels(display, std::stoull(window)); }

  // The first square of a colour, between the portrait and the hotbar.
  static Rect square_of(const Grid<std::uint32_t>& picture, std::uint32_t colour) {
    const auto has = [&](Point at) { return (picture[at] & 0xc0c0c0) == colour; };
    const Size size = picture.size();
    for (int y = size.height / 5; y < size.height * 3 / 4; y += 4) {
      for (Point at{0, y}; at.x < size.width; at.x += 4) {
        if (!has(at)) continue;
        while (at.y > 0 && has(at - Point{0, 1})) --at.y;
        while (at.x > 0 && has(at - Point{1, 0})) --at.x;
        int side = 0;
        while (at.x + side < size.width && has(at + Point{side, 0})) ++side;
        return {at.x, at.y, side, side};
      }
    }
    return {};
  }
  Rect hero() const { return square_of(pixels(), kMagenta); }

  // In cells from the sword.
  bool stands_at(Point place) const {
    return eventually([&] {
      const Grid<std::uint32_t> picture = pixels();
      const Rect square = square_of(picture, kMagenta);
      return square.width > 0 &&
             square.corner() - square_of(picture, kGreen).corner() == place * square.width;
    });
  }

  Finished close_by(int signal) {
    game->kill(signal);
    return game->finish();
  }

  TempDir dir;
  Child server{
      {"Xvfb", "-displayfd", "1", "-screen", "0", "1000x800x24", "-nolisten", "tcp", "-noreset"}};
  std::string display = ":" + server.read_line().value();
  Environment environment{
      {"DISPLAY", display},
      {"WAYLAND_DISPLAY", std::nullopt},
      {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
      {"DBUS_SYSTEM_BUS_ADDRESS", "disabled:"},
      {"EMBERDEEP_HOME", dir / "home"},
      // Xlib never frees its locale tables. Kept loaded, it can be named.
      {"LD_PRELOAD", "libX11.so.6"},
      {"LSAN_OPTIONS", "suppressions=" + dir.write("leaks", "leak:libX11.so\n")},
      {"SDL_VIDEO_DRIVER", "x11"},
      {"SDL_RENDER_DRIVER", "software"},
      {"SDL_FRAMEBUFFER_ACCELERATION", "0"},
      {"SDL_AUDIO_DRIVER", "no_such_driver"}};
  std::vector<std::string> wrapper;  // A command that the game is run through.
  std::optional<Child> game;
  std::string window;

 protected:
  void TearDown() override {
    game.reset();
    server.kill(SIGTERM);
    server.finish();
  }
};

}  // namespace emberdeep
