#pragma once

// The catalogue's entries for the ground, the elements and the lantern's flames.

#include <optional>
#include <string>
#include <vector>

#include "model/appearance.hpp"
#include "model/terrain.hpp"
#include "protocol/entries/entry.hpp"

namespace emberdeep {

struct TerrainEntry : Entry {
  char glyph = '?';
  std::string unicode;     // One character or none.
  std::optional<Hue> hue;  // Absent for plain stone, which takes the colour of the light.
  TerrainFacts facts;
  std::string use;  // What the hero can do to it by hand, as an order: "douse". Often empty.
  int use_oil = 0;  // What that costs. Less than 0 is a gain.
  std::optional<EndingKind> ending;  // What giving it the Ember leads to.

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("glyph", self.glyph);
    field("unicode", self.unicode);
    field("colour", self.hue);
    TerrainFacts::fields(self.facts, field);
    field("use_verb", self.use, OmitIfEmpty{});
    field("use_oil", self.use_oil, OmitIfEmpty{});
    field("ending", self.ending);
  }
};

struct TrapEntry : Entry {
  Hue hue{};

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("colour", self.hue);
  }
};

struct ElementEntry : Entry {
  Hue hue{};

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("colour", self.hue);
  }
};

struct FlameEntry {
  std::vector<std::string> about;
  int radius = 0;
  int burn = 0;  // In hundredths of a measure of oil, each turn.
  bool heals = false;

  static void fields(auto& self, auto& field) {
    field("about", self.about);
    field("radius", self.radius);
    field("burn", self.burn);
    field("heals", self.heals);
  }
  bool operator==(const FlameEntry&) const = default;
};

}  // namespace emberdeep
