#pragma once

#include <vector>

#include "content/definitions/effect.hpp"
#include "model/run.hpp"

namespace emberdeep {

// One setting of the lantern.
struct FlameDef {
  static constexpr int kWholeOil = 100;

  int radius = 1;
  int burn = 0;          // In hundredths of a measure of oil, each turn.
  bool thrifty = false;  // It burns only on a turn in which it is of some use.
  bool heals = false;
  int noticed_from = kMaxRadius;  // In steps.
  int hearing = 0;                // The hero hears what is awake within so many steps.
  int glare = 0;                  // Enemies within so many steps are hindered.
  std::vector<Effect> effects;    // Each turn, on all within its glare.
  bool reveals = false;           // It shows the invisible and the lurking.
  bool wakes = false;             // It wakes all that it lights.

  static void fields(auto& self, auto& field) {
    field("radius", self.radius, Required{}, Between{1, kMaxRadius});
    field("burn", self.burn, Between{0, 100 * kWholeOil});
    field("thrifty", self.thrifty);
    field("heals", self.heals);
    field("noticed_from", self.noticed_from, Between{1, kMaxRadius});
    field("hearing", self.hearing, Between{0, kMaxRadius});
    field("glare", self.glare, Between{0, kMaxRadius});
    field("effects", self.effects);
    field("reveals", self.reveals);
    field("wakes", self.wakes);
  }
};

struct FlameDefs : EnumMap<Flame, FlameDef> {
  static void fields(auto& self, auto& field) {
    for (const Flame flame : kAll<Flame>) field(name_of(flame), self[flame], Required{});
  }
};

}  // namespace emberdeep
