#include "window/layout/metrics.hpp"

namespace emberdeep::window {

Metrics Metrics::of(Size pixels, double density, int text_percent) {
  const double width = pixels.width / density;
  const double height = pixels.height / density;
  // A large screen is seen from further off. Half steps keep the dot whole.
  const double roominess = std::min(std::max(width, height) / 1280, std::min(width, height) / 720);
  const double grown = std::max(1.0, std::floor(2 * roominess) / 2);
  // Only a browser can be smaller than the layouts allow, and then all shrinks to fit.
  const double shrunk = std::min(width / 360, height / (width < 540 ? 500 : 300));
  return {pixels, density, density * std::max(0.5, std::min(grown, shrunk)), text_percent};
}

}  // namespace emberdeep::window
