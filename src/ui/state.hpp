#pragma once

#include <optional>
#include <string>
#include <utility>

#include "pilot/errand.hpp"
#include "protocol/catalogue.hpp"
#include "protocol/view.hpp"
#include "ui/key_map.hpp"
#include "ui/message_log.hpp"
#include "ui/shelf.hpp"
#include "ui/theme.hpp"

namespace emberdeep::ui {

// What all screens share.
struct State {
  Catalogue catalogue;
  Theme theme;
  KeyMap keys;
  Size screen;

  // What the title offers first.
  ClassKind hero_class;
  RulesKind rules;
  std::string hero_name;
  Mode mode = Mode::Permadeath;
  Shelf shelf;

  View view;  // Empty until a run begins.
  MessageLog log;
  std::optional<pilot::Errand> errand;
  Point camera;  // The map cell at the corner of the map's area.

  // Moves are dropped until the keys fall quiet, so that one held down cannot walk into danger.
  bool wary = false;

  void say(std::string text, Tone tone = Tone::Plain) {
    log.add({.text = std::move(text), .tone = tone, .turn = view.turn});
  }
  std::string key_name(Action action) const { return key_label(keys.key_for(action)); }
};

constexpr bool is_badly_hurt(const Vitals& vitals) {
  return vitals.hp * 3 <= vitals.max_hp;
}

}  // namespace emberdeep::ui
