#pragma once

// The parts of a View that tell of fixtures, shrines and vaults.

#include <optional>
#include <string>
#include <vector>

#include "base/fields.hpp"
#include "base/geometry.hpp"
#include "model/places.hpp"
#include "protocol/seen_item.hpp"

namespace emberdeep {

struct OfferView {
  OfferKind kind;
  int price = 0;
  bool useful = false;  // It would do something for this hero.

  static void fields(auto& self, auto& field) {
    field("kind", self.kind, Required{});
    field("price", self.price);
    field("useful", self.useful);
  }
  bool operator==(const OfferView&) const = default;
};

// A fixture, as last seen. The map shows the terrain of its state.
struct FixtureView {
  Point at;
  std::string kind;
  std::string state;
  std::optional<SeenItem> prize;  // A prize is always named, though its look may be unknown.
  bool gives = false;             // The prize can be taken.
  std::vector<OfferView> offers;
  int gem_oil = 0;  // What a shrine would give for the hero's gems.

  static void fields(auto& self, auto& field) {
    field("x", self.at.x);
    field("y", self.at.y);
    field("kind", self.kind);
    field("state", self.state);
    field("prize", self.prize);
    field("gives", self.gives, OmitIfEmpty{});
    field("offers", self.offers, OmitIfEmpty{});
    field("gem_oil", self.gem_oil, OmitIfEmpty{});
  }
  bool operator==(const FixtureView&) const = default;
};

// The step that one solution of a vault is waiting for.
struct VaultTask {
  int step = 0;
  std::vector<Point> cells;  // Those of its cells that are not yet as they must be.
  int turns_to_hold = 0;
  std::optional<int> turns_left;  // Before the solution is undone.

  static void fields(auto& self, auto& field) {
    field("step", self.step, Between{.low = 0});
    field("cells", self.cells);
    field("turns_to_hold", self.turns_to_hold);
    field("turns_left", self.turns_left);
  }
  bool operator==(const VaultTask&) const = default;
};

// A vault that the hero has been in.
struct VaultView {
  VaultKind kind;
  Rect area;
  VaultState state{};
  int turns_inside = 0;
  std::vector<VaultTask> tasks;  // One for each solution, while it is sealed.

  static void fields(auto& self, auto& field) {
    field("kind", self.kind, Required{});
    Rect::fields(self.area, field);
    field("state", self.state);
    field("turns_inside", self.turns_inside);
    field("tasks", self.tasks);
  }
  bool operator==(const VaultView&) const = default;
};

}  // namespace emberdeep
