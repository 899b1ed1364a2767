#include "window/paint/tileset.hpp"

#include "base/hash.hpp"

namespace emberdeep::window {
namespace {

std::vector<const Sprite*> variants_of(const Sprites& sprites, const std::string& name) {
  std::vector<const Sprite*> found;
  for (int n = 1; n <= kMostVariants; ++n) {
    const std::string numbered = n == 1 ? name : name + "_" + std::to_string(n);
    if (const Sprite* sprite = sprites.find(Sheet::Terrain, numbered)) found.push_back(sprite);
  }
  return found;
}

}  // namespace

Tileset::Tileset(const Sprites& sprites, std::string act_id, const std::string& stonework)
    : sprites_(&sprites), act_id_(std::move(act_id)) {
  // An act with no stone of its own, and none that it names, is built of the first act's.
  const std::array<std::string, 4> prefixes{act_id_ + "_", stonework + "_", "", "cellars_"};
  for (const std::string& id : sprites.terrains) {
    std::vector<const Sprite*> found;
    for (const std::string& prefix : std::span(prefixes).first(3)) {
      if (found.empty()) found = variants_of(sprites, prefix + id);
    }
    variants_.add(std::move(found));
  }
  for (int joins = 0; joins < kWallShapes; ++joins) {
    for (const std::string& prefix : prefixes) {
      for (const std::string& name : {"wall_" + std::to_string(joins), std::string("wall")}) {
        if (!walls_[joins]) walls_[joins] = sprites.find(Sheet::Terrain, prefix + name);
      }
    }
  }
}

const Sprite* Tileset::terrain(Terrain terrain, Point at) const {
  if (index_of(terrain) >= variants_.size()) return nullptr;
  const std::vector<const Sprite*>& variants = variants_[terrain];
  if (variants.empty()) return nullptr;
  // The plain form takes an extra half of the cells, so that the others stay details.
  const auto pick =
      static_cast<std::size_t>(scramble((at.y * 1024) + at.x) % (2 * variants.size()));
  return variants[pick < variants.size() ? pick : 0];
}

const Sprite* Tileset::trap(TrapKind kind) const {
  return sprites_->find(Sheet::Trap, kind);
}

const Sprite* Tileset::picture(const std::optional<ui::Picture>& picture) const {
  if (!picture) return nullptr;
  using enum ui::Picture::Subject;
  switch (picture->subject) {
    case Hero:
      return sprites_->find(Sheet::Class, picture->id);
    case Monster:
      return sprites_->find(Sheet::Monster, picture->id);
    case Item:
      return sprites_->find(Sheet::Item, picture->id);
    case Look:
      return sprites_->find(Sheet::Look, picture->id);
    case Trap:
      return sprites_->find(Sheet::Trap, picture->id);
    case Overlay:
      return overlay(picture->id);
    case Portrait:
      return sprites_->find(Sheet::Portrait, picture->id);
    case Boon:
      // One that grants an ability of its own name shares that picture.
      if (const Sprite* own = sprites_->find(Sheet::Boon, picture->id)) return own;
      [[fallthrough]];
    case Ability:
      return sprites_->find(Sheet::Ability, picture->id);
    case Status:
      return sprites_->find(Sheet::Status, picture->id);
    case Family:
      if (const Sprite* own = sprites_->find(Sheet::Family, picture->id)) return own;
      return sprites_->find(Sheet::Icon, "keystone");
    case Offer:
      return sprites_->find(Sheet::Offer, picture->id);
    case Route:
      return sprites_->find(Sheet::Route, picture->id);
    case Emblem:
      return sprites_->find(Sheet::Icon, picture->id);
    case Ground:
      break;
  }
  if (picture->terrain == Terrain::Wall) return wall(ui::kJoinsEast | ui::kJoinsWest);
  return terrain(picture->terrain, picture->at);
}

const Sprite* Tileset::scene(std::string_view name) const {
  return sprites_->find(Sheet::Scene, name);
}

const Sprite* Tileset::figure(const std::optional<ui::Picture>& picture) const {
  if (!picture || picture->subject != ui::Picture::Subject::Monster) return nullptr;
  return sprites_->find(Sheet::Figure, picture->id);
}

const Sprite* Tileset::overlay(std::string_view name) const {
  return sprites_->find(Sheet::Overlay, name);
}

}  // namespace emberdeep::window
