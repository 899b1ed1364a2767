#pragma once

// The catalogue's entries for what the player chooses: the hero, the terms of a run, and its end.

#include <optional>
#include <string>

#include "model/appearance.hpp"
#include "protocol/entries/entry.hpp"
#include "protocol/gist.hpp"

namespace emberdeep {

struct ClassEntry : Entry {
  std::string motto;  // "holds ground"

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("motto", self.motto);
  }
};

// `about` is its gear, and then what else it gives.
struct KitEntry : Entry {
  ClassKind hero_class;
  std::string motto;
  bool usual = false;
  std::optional<FamilyKind> family;
  Gist gist;

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("class", self.hero_class, Required{});
    field("motto", self.motto);
    field("usual", self.usual);
    field("family", self.family);
    field("gist", self.gist, OmitIfEmpty{});
  }
};

struct BoonEntry : Entry {
  bool for_fighting = false;  // Rather than for getting about, or for the lantern.
  std::optional<FamilyKind> family;
  bool keystone = false;
  Gist gist;

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("for_fighting", self.for_fighting);
    field("family", self.family);
    field("keystone", self.keystone, OmitIfEmpty{});
    field("gist", self.gist, OmitIfEmpty{});
  }
};

// `about` is its motto.
struct FamilyEntry : Entry {
  Hue hue{};

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("colour", self.hue);
  }
};

struct VowEntry : Entry {
  int level = 1;

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("level", self.level);
  }
};

struct RulesEntry : Entry {
  // Otherwise fatigue only pays for abilities, nobody guards or heaves, and the dark hinders none.
  bool exhaustion_hinders = false;
  int heave_fatigue = 0;
  std::string guard;  // These three are sentences on each, with its numbers.
  std::string heave;
  std::string dark;

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("exhaustion_hinders", self.exhaustion_hinders);
    field("heave_fatigue", self.heave_fatigue);
    field("guard", self.guard);
    field("heave", self.heave);
    field("dark", self.dark);
  }
};

struct EndingEntry : Entry {
  std::string deed;  // It follows the hero's name: "carried the Ember out".
  std::string text;

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("deed", self.deed);
    field("text", self.text);
  }
};

}  // namespace emberdeep
