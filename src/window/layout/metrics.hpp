#pragma once

// How large things are in this window.
//
// Sizes are written in points. A point is one pixel on a plain laptop, and more on a dense phone or
// a large screen, so that 44 points is a fingertip anywhere. Pixel art is scaled only by whole
// numbers, and its pixel is called a dot.

#include "window/geometry.hpp"
#include "window/paint/font.hpp"

namespace emberdeep::window {

inline constexpr int kFingertip = 44;

struct Metrics {
  Size pixels;
  double density = 1;  // The display's own scale.
  double scale = 1;    // Pixels to a point.
  int text_percent = 100;

  static Metrics of(Size pixels, double density, int text_percent);

  int pt(int points) const { return static_cast<int>(std::ceil(points * scale)); }
  // For a width that holds text.
  int text_pt(int points) const { return pt(points * text_percent / 100); }
  int dot() const { return std::max(1, static_cast<int>(2 * scale)); }
  int icon() const { return 16 * dot(); }
  int small_icon() const { return 16 * std::max(1, dot() / 2); }
  int touch() const { return pt(kFingertip); }
  int gap() const { return pt(4); }
  // For one notch of the wheel, or one push of a stick or a key.
  int scroll_step() const { return pt(64); }
  int padding() const { return pt(is_small() ? 8 : 14); }

  Type small(Typeface face = Typeface::Plain) const { return type(13, face); }
  Type body(Typeface face = Typeface::Plain) const { return type(is_small() ? 15 : 16, face); }
  // For running text, which gives way on a small screen.
  Type prose() const { return is_small() ? small() : body(); }
  Type heading() const { return type(is_small() ? 16 : 19, Typeface::Heading); }
  Type banner() const { return type(is_small() ? 20 : 30, Typeface::Heading); }
  // For the words on a button. It follows half of the player's text size where the buttons have
  // room to grow, and none of it elsewhere.
  Type caption(Typeface face = Typeface::Plain) const {
    const bool grows = !is_tall() && !is_low() && pixels.width >= pt(1100);
    return {rounded(11 * scale * (grows ? std::max(200, 100 + text_percent) / 200.0 : 1)), face};
  }
  // No text shrinks further.
  int least_size() const { return rounded(11 * scale); }

  // Too narrow for anything to stand beside the map.
  bool is_tall() const { return pixels.width < pt(540) || pixels.height > pixels.width * 6 / 5; }
  // A phone on its side.
  bool is_low() const { return pixels.height < pt(480); }
  bool is_small() const { return is_low() || pixels.width < pt(540); }

  bool operator==(const Metrics&) const = default;

 private:
  Type type(int points, Typeface face) const {
    return {rounded(points * scale * text_percent / 100), face};
  }
};

}  // namespace emberdeep::window
