#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "ui/model/icon.hpp"
#include "window/paint/atlas.hpp"
#include "window/tint.hpp"

namespace emberdeep::window {

// A piece of the atlas, and where it goes.
struct Quad {
  Rect source;
  Rect target;
  Tint tint;
};

using Submit = std::function<void(SDL_Renderer*, SDL_Texture*, std::span<const Quad>)>;

// Draws them all in one call.
void submit_batch(SDL_Renderer* renderer, SDL_Texture* atlas, std::span<const Quad> quads);

// Gathers what is to be drawn, in order, until it is flushed.
class Brush {
 public:
  Brush(SDL_Renderer* renderer, Font font, Submit submit)
      : renderer_(renderer), atlas_(renderer, std::move(font)), submit_(std::move(submit)) {}

  Atlas& atlas() { return atlas_; }

  // These three hold for all that follows.
  void clip_to(std::optional<Rect> area);
  void darken_by(int percent) { darkness_ = percent; }
  void fade_to(int opacity) { opacity_ = opacity; }

  void fill(Rect area, Tint tint);
  void outline(Rect area, int thickness, Tint tint);
  // A circle or an oval that fills `area`, in steps of `dot` pixels.
  void disc(Rect area, int dot, Tint tint);
  void sprite(const Sprite& sprite, Rect area, Tint tint = {}, Finish finish = Finish::Plain);
  // Only its rows from `first` up to `end`, each where it would be.
  void rows(const Sprite& sprite, Rect area, int first, int end, Tint tint, Finish finish);

  // From the top left corner of its line. An edge lets it be read over anything.
  void text(std::u32string_view letters, Point corner, Type type, Tint tint, bool edged = false);
  void label(std::u32string_view letters, Point centre, Type type, Tint tint);
  // A thing's letter, or a piece of a wall's line, centred in a cell.
  void glyph(ui::Glyph glyph, Rect cell, int size, Tint tint);

  void flush();

 private:
  void add(Quad quad);

  SDL_Renderer* renderer_;
  Atlas atlas_;
  Submit submit_;
  std::vector<Quad> quads_;
  std::optional<Rect> clip_;
  int opacity_ = 100;
  int darkness_ = 0;
};

}  // namespace emberdeep::window
