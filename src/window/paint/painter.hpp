#pragma once

#include <optional>
#include <string>

#include "cells/frame.hpp"
#include "window/paint/light.hpp"
#include "window/paint/map_scene.hpp"
#include "window/paint/text_layer.hpp"
#include "window/preferences.hpp"

namespace emberdeep::window {

// Everything but the frame that decides what a picture looks like.
struct PaintState {
  TextGrid grid;
  Preferences preferences;
  Animator animator;
  std::string notice;  // The window's own word to the player, such as "Tiles".
};

// Draws frames with any SDL renderer.
class Painter {
 public:
  Painter(SDL_Renderer* renderer, Font font, Sprites sprites, Submit submit = submit_batch);

  void paint(const cells::Frame& frame, const PaintState& state, Time now);

  // Where the last picture had the map, if it had one.
  const std::optional<Viewport>& viewport() const { return viewport_; }

  // The renderer has lost its textures.
  void forget();

 private:
  void paint_all(const cells::Frame& frame, const PaintState& state, Time now);
  void paint_map(const MapScene& scene);
  void paint_backdrop(const TextLayer& text_layer);

  SDL_Renderer* renderer_;
  Sprites sprites_;
  Sprites no_sprites_;
  Brush brush_;
  Lighting lighting_;
  Camera camera_;
  std::optional<Viewport> viewport_;
};

}  // namespace emberdeep::window
