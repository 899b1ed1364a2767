#pragma once

// The catalogue's entries for monsters, for what creatures can do, and for what can befall them.

#include <optional>
#include <string>

#include "model/aim.hpp"
#include "model/appearance.hpp"
#include "model/creatures.hpp"
#include "model/run.hpp"
#include "protocol/entries/entry.hpp"

namespace emberdeep {

struct MonsterEntry : Entry {
  char glyph = '?';
  Hue hue{};
  std::string verb;  // Its melee attack: "bites".
  bool boss = false;
  bool rooted = false;  // It never moves.
  bool bursts = false;  // Its death harms what is near.
  bool immovable = false;
  bool fireproof = false;
  bool supports = false;    // It heals, spurs or summons others.
  bool light_rule = false;  // Light or the dark changes how it fights. `about` says how.
  std::optional<Flame> weakness;
  bool closes_in = false;  // When it hunts, it comes straight for the hero.
  bool regenerates = false;

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("glyph", self.glyph);
    field("colour", self.hue);
    field("verb", self.verb);
    field("boss", self.boss);
    field("rooted", self.rooted);
    field("bursts", self.bursts);
    field("immovable", self.immovable);
    field("fireproof", self.fireproof);
    field("supports", self.supports);
    field("light_rule", self.light_rule);
    field("weakness", self.weakness);
    field("closes_in", self.closes_in);
    field("regenerates", self.regenerates);
  }
};

struct AbilityEntry : Entry {
  Aim aim;
  EnumSet<Purpose> purposes;
  // Both follow a monster's name: "spits a web", "draws back to spit".
  std::string verb;
  std::string windup_verb;
  bool needs_bow = false;
  bool fiery = false;

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("aim", self.aim);
    field("purposes", self.purposes);
    field("verb", self.verb);
    field("windup_verb", self.windup_verb);
    field("needs_bow", self.needs_bow);
    field("fiery", self.fiery);
  }
};

// `name` is an adjective: "poisoned".
struct StatusEntry : Entry {
  std::string began;  // These two follow a creature's name: "catches fire".
  std::string ended;
  std::string noun;  // This follows "resists": "the flames".
  bool helpful = false;
  EnumSet<Activity> forbids;
  int damage = 0;  // The least that it takes each turn.
  bool heals = false;
  bool stumbles = false;
  bool blinds = false;
  bool lifts = false;
  bool hides = false;
  bool burns = false;

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("began", self.began);
    field("ended", self.ended);
    field("noun", self.noun);
    field("helpful", self.helpful);
    field("forbids", self.forbids);
    field("damage", self.damage);
    field("heals", self.heals);
    field("stumbles", self.stumbles);
    field("blinds", self.blinds);
    field("lifts", self.lifts);
    field("hides", self.hides);
    field("burns", self.burns);
  }
};

}  // namespace emberdeep
