#pragma once

#include <string>
#include <vector>

#include "sprites/sprites.hpp"
#include "ui/model/map.hpp"

namespace emberdeep::window {

// Picks the sprite for each thing on one act's floors. Null means that it has none.
class Tileset {
 public:
  // `sprites` must outlive it.
  Tileset(const Sprites& sprites, std::string act_id, const std::string& stonework = "");

  const std::string& act_id() const { return act_id_; }

  const Sprite* terrain(Terrain terrain, Point at) const;
  const Sprite* wall(std::uint8_t joins) const { return walls_[joins]; }
  const Sprite* trap(TrapKind kind) const;
  const Sprite* picture(const std::optional<ui::Picture>& picture) const;
  const Sprite* overlay(std::string_view name) const;
  const Sprite* scene(std::string_view name) const;
  // A monster's large picture.
  const Sprite* figure(const std::optional<ui::Picture>& picture) const;

 private:
  const Sprites* sprites_;
  std::string act_id_;
  Table<Terrain, std::vector<const Sprite*>> variants_;
  std::array<const Sprite*, kWallShapes> walls_{};
};

}  // namespace emberdeep::window
