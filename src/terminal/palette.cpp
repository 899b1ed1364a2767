#include "terminal/palette.hpp"

#include <algorithm>
#include <array>

#include "base/geometry.hpp"

namespace emberdeep::terminal {
namespace {

using cells::Emphasis;
using ui::Rgb;

constexpr int kBlack = 0;
constexpr int kBlue = 4;
constexpr int kCyan = 6;
constexpr int kWhite = 7;
constexpr int kBright = 8;
constexpr int kDirectColours = 1 << 24;

int peak_of(Rgb colour) {
  return std::max({colour.red, colour.green, colour.blue});
}

// Picks from the 6x6x6 cube and the 24 greys. The first 16 colours differ between terminals.
int nearest_of_256(Rgb colour) {
  constexpr std::array kLevels{0, 95, 135, 175, 215, 255};
  const auto level = [](int value) { return value < 48 ? 0 : std::max(1, (value - 35) / 40); };
  const auto error = [&](int red, int green, int blue) {
    return magnitude(red - colour.red) + magnitude(green - colour.green) +
           magnitude(blue - colour.blue);
  };
  const int red = level(colour.red);
  const int green = level(colour.green);
  const int blue = level(colour.blue);
  const int step = std::clamp((((colour.red + colour.green + colour.blue) / 3) - 3) / 10, 0, 23);
  const int grey = 8 + (10 * step);
  if (error(grey, grey, grey) < error(kLevels[red], kLevels[green], kLevels[blue]))
    return 232 + step;
  return 16 + (36 * red) + (6 * green) + blue;
}

// Picks one of the eight basic colours by hue. The nearest by distance would be black for every
// dark colour.
int basic_hue(Rgb colour, int neutral) {
  const int peak = peak_of(colour);
  const int low = std::min({colour.red, colour.green, colour.blue});
  if (3 * (peak - low) < peak || peak == 0) return neutral;
  const auto on = [&](int channel) { return static_cast<int>(3 * (channel - low) >= peak - low); };
  return on(colour.red) + (2 * on(colour.green)) + (4 * on(colour.blue));
}

Pen plain_pen(Emphasis emphasis) {
  return {.bold = emphasis == Emphasis::Strong,
          .dim = emphasis == Emphasis::Faint,
          .reverse = emphasis == Emphasis::Standout};
}

// It never picks bright black, nor plain blue on black, since some palettes hide them.
Pen basic_pen(const cells::Style& style, Rgb background, int colours) {
  const bool dark = peak_of(background) < 128;
  Pen pen = plain_pen(style.emphasis);
  const Rgb colour = pen.reverse ? style.paper : style.ink;
  pen.paper = dark ? kBlack : kWhite;
  pen.ink = basic_hue(colour, dark ? kWhite : kBlack);
  if (!dark) return pen;
  if (colours >= 16 && !pen.dim && !pen.reverse && peak_of(colour) > 230) pen.ink += kBright;
  if (pen.ink == kBlue) pen.ink = kCyan;
  return pen;
}

}  // namespace

Pen pen_for(const cells::Style& style, Rgb background, const Capabilities& terminal) {
  const int colours = terminal.colours;
  if (colours < 8) return plain_pen(style.emphasis);
  if (colours < 256) return basic_pen(style, background, colours);
  const auto number = [&](Rgb colour) {
    if (colours < kDirectColours) return nearest_of_256(colour);
    // The lowest numbers mean palette entries, so black and pure blues get a trace of green.
    const int packed = (colour.red << 16) | (colour.green << 8) | colour.blue;
    return packed < terminal.indexed_colours ? packed + (1 << 8) : packed;
  };
  return {.bold = style.emphasis == Emphasis::Strong,
          .paper = number(style.paper),
          .ink = number(style.ink)};
}

}  // namespace emberdeep::terminal
