#pragma once

#include "cells/styles.hpp"
#include "ui/model/screen_model.hpp"
#include "window/animator.hpp"
#include "window/camera.hpp"
#include "window/layout/palette.hpp"
#include "window/paint/brush.hpp"
#include "window/paint/raster.hpp"
#include "window/paint/tileset.hpp"

namespace emberdeep::window {

inline constexpr ui::Rgb kPathColour = ui::rgb(0xffd75f);
inline constexpr ui::Rgb kMarkColour = ui::rgb(0xff2a1a);

// All that goes into one picture of the map.
struct MapScene {
  Brush& brush;
  const ui::Theme& theme;
  const ui::MapModel& map;
  const Tileset& tileset;
  const Animator& animator;
  Viewport view;
  Rect clear;  // No panel lies over this.
  Type type;   // For captions.
  Time now;
  // The clock of flames, water and breath, in seconds. It stops while the player is away.
  double ambient_time = 0;
  bool overview = false;  // All is lit, so that the floor can be read.
  double gloom = 0;       // From 0 to 1, as the light dies with the hero.
  // How far to darken the map behind a dialog, in percent. Dimming the light costs far less than a
  // dark pane over every pixel.
  int veil = 0;

  Rect cells() const {
    return intersection(view.cells_in_view().grown(1), bounds(map.cells.size()));
  }

  void for_each_known(auto&& visit) const {
    cells().for_each([&](Point at) {
      if (map.cells[at].visibility != ui::Visibility::Hidden) visit(at, map.cells[at]);
    });
  }

  const Sprite* ground_sprite(Point at) const {
    const ui::MapCell& cell = map.cells[at];
    return cell.tile.terrain == Terrain::Wall ? tileset.wall(cell.joins)
                                              : tileset.terrain(cell.tile.terrain, at);
  }
  ui::Rgb on_dark(ui::Rgb ink) const { return window::on_dark(theme, ink); }
  cells::Cell letter_of(const ui::Icon& icon) const { return cells::letter_of(theme, icon.symbol); }

  void letter(const cells::Cell& cell, Rect area) const {
    brush.glyph(cell.glyph, area, view.tile * 3 / 4, {on_dark(cell.style.ink)});
  }

  // Where there is no such sprite, an outline in that colour stands in for it.
  void overlay(std::string_view name, Rect area, ui::Rgb otherwise) const {
    if (const Sprite* sprite = tileset.overlay(name)) {
      brush.sprite(*sprite, area);
    } else {
      brush.outline(area, view.dot(), {otherwise});
    }
  }

  // Where the lantern is drawn, which lags behind the hero's cell during a step.
  Vec lamp() const {
    return Vec::of(map.lamp.at) + (map.lamp.in_hand ? animator.glide(kHeroId, now) : Vec{});
  }
};

// The layers of the map, from the bottom. The first two paint the scene's cells into a raster.
void paint_ground(const MapScene& scene, Raster& raster);
void paint_light(const MapScene& scene, Raster& raster);
void paint_things(const MapScene& scene);
void paint_guides(const MapScene& scene);
void paint_creatures(const MapScene& scene);
void paint_sparks(const MapScene& scene);
void paint_signs(const MapScene& scene);
void paint_animations(const MapScene& scene);

// The floor as plain blocks of colour, for where a cell is smaller than a sprite.
void paint_chart(const MapScene& scene);

}  // namespace emberdeep::window
