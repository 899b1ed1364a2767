#include "window/paint/flame.hpp"

#include <numbers>

#include "window/geometry.hpp"

namespace emberdeep::window {

double flicker(double seconds, int seed) {
  const double time = seconds + (seed * 1.7);
  return (0.5 * std::sin(time * 5.3)) + (0.3 * std::sin(time * 11.9)) +
         (0.2 * std::sin(time * 23.1));
}

void paint_flame(Brush& brush, Point base, int dot, int height, ui::Rgb colour, double seconds) {
  const double tall = height * (1 + (0.12 * flicker(seconds, 3)));
  const std::array layers{std::pair(1.0, blend(colour, ui::rgb(0xd43f3c), 30)),
                          std::pair(0.72, colour), std::pair(0.42, blend(colour, kWhite, 80))};
  for (const auto& [share, ink] : layers) {
    const int rows = std::max(1, rounded(tall * share));
    for (int row = 0; row < rows; ++row) {
      const double up = (row + 0.5) / rows;
      const int half = std::max(
          1, rounded(height * share * 0.36 * std::sin(std::numbers::pi * std::pow(up, 0.6))));
      const int sway = rounded(up * up * height * 0.16 * flicker(seconds - (up * 0.2), 1));
      brush.fill({base.x + ((sway - half) * dot), base.y - ((row + 1) * dot), 2 * half * dot, dot},
                 {ink});
    }
  }
}

}  // namespace emberdeep::window
