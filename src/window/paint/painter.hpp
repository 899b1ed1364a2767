#pragma once

#include <optional>

#include "window/layout/layout.hpp"
#include "window/paint/map_scene.hpp"

namespace emberdeep::window {

// All that decides what one picture looks like.
struct Sketch {
  const ui::ScreenModel& model;
  const Layout& layout;
  const Animator& animator;
  Metrics metrics;
  std::optional<Viewport> view;  // If there is a map.
  bool tiles = true;
  Time now;
  double ambient_time = 0;  // See MapScene.
  double entrance = 1;      // How far a dialog that came unasked has faded in, from 0 to 1.
  double moment = 1;        // The same for a moment's title.
  double flash = 0;         // The brightness of the flash as the Ember is taken.
  std::optional<Rect> focus;
  bool firm_focus = false;  // The focus is the gamepad's, and not merely under the mouse.
  std::optional<Box> tooltip;
};

// Draws with any SDL renderer.
class Painter {
 public:
  Painter(SDL_Renderer* renderer, Font font, Sprites sprites, Submit submit = submit_batch);
  // Its tilesets point at its sprites.
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;
  Painter(Painter&&) = delete;
  Painter& operator=(Painter&&) = delete;
  ~Painter() = default;

  void paint(const Sketch& sketch);

  void set_sprites(Sprites sprites);
  // Call it when the renderer has lost its textures.
  void forget();

 private:
  void paint_all(const Sketch& sketch);
  void paint_map(const MapScene& scene);
  void paint_boxes(const Sketch& sketch, const Tileset& map_pictures);
  MapScene scene_of(const Sketch& sketch, const Tileset& tileset, Viewport view);

  SDL_Renderer* renderer_;
  Sprites sprites_;
  Sprites no_sprites_;
  Tileset pictures_;
  Tileset letters_;
  Brush brush_;
  Raster raster_;
};

}  // namespace emberdeep::window
