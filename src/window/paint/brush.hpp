#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "ui/model/icon.hpp"
#include "ui/settings/colour.hpp"
#include "window/paint/atlas.hpp"

namespace emberdeep::window {

inline constexpr ui::Rgb kWhite = ui::rgb(0xffffff);
inline constexpr ui::Rgb kBlack{};

struct Tint {
  ui::Rgb colour = kWhite;
  int opacity = 100;  // In percent.
};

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

  void fill(Rect area, Tint tint);
  void outline(Rect area, int thickness, Tint tint);
  void sprite(const Sprite& sprite, Rect area, Tint tint = {}, Finish finish = Finish::Plain);

  // Centred in `cell`, at `size` pixels to the em.
  void glyph(ui::Glyph glyph, Rect cell, int size, Tint tint, bool bold = false);
  // ASCII, edged in black so that it reads over anything.
  void label(std::string_view text, Point centre, int size, Tint tint);

  void flush();

 private:
  SDL_Renderer* renderer_;
  Atlas atlas_;
  Submit submit_;
  std::vector<Quad> quads_;
};

}  // namespace emberdeep::window
