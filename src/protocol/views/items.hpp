#pragma once

// The parts of a View that tell of items.

#include "base/fields.hpp"
#include "base/geometry.hpp"
#include "protocol/seen_item.hpp"

namespace emberdeep {

struct PackEntry {
  int slot = 0;  // From 0 to kPackSlots - 1. It stays the same while the item is carried.
  SeenItem item;
  bool equipped = false;

  static void fields(auto& self, auto& field) {
    field("id", self.slot);
    SeenItem::fields(self.item, field);
    field("equipped", self.equipped);
  }
  bool operator==(const PackEntry&) const = default;
};

// An item on the floor, in view or remembered.
struct ItemView {
  Point at;
  SeenItem item;
  bool discarded = false;  // The hero dropped it on purpose.

  static void fields(auto& self, auto& field) {
    field("x", self.at.x);
    field("y", self.at.y);
    SeenItem::fields(self.item, field);
    field("discarded", self.discarded);
  }
  bool operator==(const ItemView&) const = default;
};

// A look whose meaning the hero has learnt.
struct Discovery {
  ItemKind kind;
  LookKind look;

  static void fields(auto& self, auto& field) {
    field("kind", self.kind);
    field("look", self.look);
  }
  bool operator==(const Discovery&) const = default;
};

}  // namespace emberdeep
