#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/definitions/definition.hpp"
#include "content/definitions/effect.hpp"
#include "model/appearance.hpp"
#include "model/terrain.hpp"

namespace emberdeep {

// What can befall a cell and leave another terrain there.
enum class TerrainChange : std::uint8_t {
  Lit,        // It catches fire.
  Burnt,      // Its fire burns out.
  Gassed,     // Gas drifts in.
  Used,       // Its `enter` effects work on a creature.
  Toppled,    // Something walks or is driven into it. It spills fire as it goes.
  LastFloor,  // It is a pit, drawn in a room on the floor that has none below.
};
constexpr auto names(TerrainChange /*tag*/) {
  return words("lit", "burnt", "gassed", "used", "toppled", "last_floor");
}

// What the hero can do to a terrain by hand: light a brazier, pull a lever.
struct TerrainUse {
  std::string verb;  // An order, which its name follows: "douse".
  int oil = 0;       // What it costs. Less than 0 is a gain.
  std::optional<Terrain> becomes;
  std::vector<Effect> effects;  // On its cell.

  static void fields(auto& self, auto& field) {
    field("verb", self.verb, Required{});
    field("oil", self.oil, Between{-10'000, 10'000});
    field("becomes", self.becomes);
    field("effects", self.effects);
  }
};

struct TerrainDef : Definition {
  std::string about;  // Takes the place of the description that is written from the data.
  char glyph = '?';
  std::string unicode;     // One character, for displays that have more than ASCII.
  std::optional<Hue> hue;  // Without one it is plain stone, and takes the colour of the light.
  EnumSet<Quality> qualities;
  int light = 0;

  std::vector<Effect> enter;  // On a creature that arrives, or has it laid underfoot.
  std::vector<Effect> stay;   // On a creature that is here at the end of a turn.
  EnumSet<Trait> spares;      // Any one of these escapes both lists.

  EnumMap<TerrainChange, std::optional<Terrain>> becomes;
  KindMap<Terrain, std::optional<Terrain>> mixes;   // With each terrain that is laid over it.
  KindMap<Element, std::optional<Terrain>> reacts;  // To damage of each element.

  std::optional<TerrainUse> use;

  // The loader works these out, for a creature that nothing protects. Paths ask them of every cell.
  Danger danger_to_hero = Danger::None;
  Danger danger_to_monsters = Danger::None;

  bool is(Quality quality) const { return qualities.has(quality); }

  static void fields(auto& self, auto& field) {
    Definition::noun_fields(self, field);
    field("about", self.about);
    field("glyph", self.glyph);
    field("unicode", self.unicode);
    field("colour", self.hue);
    field("qualities", self.qualities);
    field("light", self.light, Between{0, TerrainFacts::kBrightest});
    field("enter", self.enter);
    field("stay", self.stay);
    field("spares", self.spares);
    field("becomes", self.becomes);
    field("mixes", self.mixes);
    field("reacts", self.reacts);
    field("use", self.use);
  }
};

// Where an element's damage sets light to what will burn.
enum class Kindling : std::uint8_t { Never, UnderVictims, Everywhere };
constexpr auto names(Kindling /*tag*/) {
  return words("never", "under_victims", "everywhere");
}

struct ElementDef : Definition {
  Hue hue = Hue::White;
  EnumSet<Trait> spares;
  std::optional<StatusKind> immunity;  // Whatever is immune to this status is spared too.
  int wading = 100;                    // The damage to a creature that is wading, in percent.
  int scorches = 0;                    // Turns for which the victim does not regenerate.
  Kindling kindles = Kindling::Never;
  std::vector<Effect> cloud;  // On whatever is in a cell of it: only fire and poison fill cells.

  static void fields(auto& self, auto& field) {
    Definition::fields(self, field);
    field("colour", self.hue);
    field("spares", self.spares);
    field("immunity", self.immunity);
    field("wading", self.wading, Between{0, 1000});
    field("scorches", self.scorches, Between{0, 10'000});
    field("kindles", self.kindles);
    field("cloud", self.cloud);
  }
};

}  // namespace emberdeep
