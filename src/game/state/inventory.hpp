#pragma once

#include <vector>

#include "content/definitions/item_def.hpp"
#include "model/run.hpp"

namespace emberdeep {

struct Carried {
  int slot = 0;
  Item item;
  bool equipped = false;

  static void fields(auto& self, auto& field) {
    field("slot", self.slot, Required{}, Between{0, kPackSlots - 1});
    Item::fields(self.item, field);
    field("equipped", self.equipped);
  }
};

// How one kind of potion, scroll or wand looks in this run.
struct Disguise {
  ItemKind kind;
  LookKind look;
  bool known = false;

  static void fields(auto& self, auto& field) {
    field("kind", self.kind, Required{});
    field("look", self.look, Required{});
    field("known", self.known);
  }
};

// What the hero has and monsters do not.
struct Inventory {
  std::vector<Carried> pack;  // In order of slot.
  std::vector<BoonKind> boons;
  std::vector<Disguise> disguises;
  Lantern lantern = Lantern::Open;
  std::optional<Flame> turned_to;   // Low or high. It is kept while the lantern is out.
  std::optional<Point> lantern_at;  // Where it has been set down, on the floor that the hero is on.
  int oil = 0;
  int burnt = 0;        // Hundredths of the next measure of oil.
  int extra_boons = 0;  // In the next choice.
  int mending = 0;      // Progress towards the next hit point.
  bool has_ember =
      false;  // From then on it is the lantern, and burns as an open flame for nothing.

  bool holds_ember() const { return has_ember && !lantern_at; }
  bool lantern_burns() const { return has_ember || (lantern == Lantern::Open && oil > 0); }
  Flame last_flame() const { return has_ember ? Flame::Open : turned_to.value_or(Flame::Open); }
  Flame flame() const {
    return has_ember || lantern == Lantern::Open ? last_flame() : Flame::Shuttered;
  }

  // Puts the lantern in the hero's hand, with an open flame.
  void reset_lantern() {
    lantern = Lantern::Open;
    turned_to.reset();
    lantern_at.reset();
  }

  static void fields(auto& self, auto& field) {
    constexpr Between kAmount{0, 1'000'000};
    field("pack", self.pack);
    field("boons", self.boons);
    field("disguises", self.disguises);
    field("lantern", self.lantern);
    field("oil", self.oil, kAmount);
    field("mending", self.mending, kAmount);
    field("has_ember", self.has_ember);
    field("turned_to", self.turned_to, OmitIfEmpty{});
    field("lantern_at", self.lantern_at, OmitIfEmpty{});
    field("burnt", self.burnt, OmitIfEmpty{}, Between{0, 99});
    field("extra_boons", self.extra_boons, OmitIfEmpty{}, kAmount);
  }
};

}  // namespace emberdeep
