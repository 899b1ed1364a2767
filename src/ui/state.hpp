#pragma once

#include <optional>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "pilot/errand.hpp"
#include "protocol/catalogue.hpp"
#include "protocol/queries.hpp"
#include "protocol/view.hpp"
#include "ui/ambience.hpp"
#include "ui/coaching/tips.hpp"
#include "ui/coaching/tutor.hpp"
#include "ui/key_map.hpp"
#include "ui/message_log.hpp"
#include "ui/shelf.hpp"
#include "ui/theme.hpp"

namespace emberdeep::ui {

// What a rest has cost so far.
struct RestCost {
  int turns = 0;
  int oil = 0;
};

// What all screens share.
struct State {
  Catalogue catalogue;
  Theme theme = default_theme();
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

  bool unsaved = false;  // Quitting would lose turns.

  bool typing = false;    // Commands are typed as words, for a screen reader.
  bool newcomer = false;  // The title then offers the tutorial.
  std::optional<Tutor> tutor;
  std::optional<EnumSet<Tip>> tips_given;  // Absent where none is wanted.
  int said = 0;                            // How many messages, in all runs.

  Queries queries;
  std::optional<pilot::goal::Journey> destination;  // The last that was searched for.
  RestCost rest_cost;

  std::vector<Theme> themes = built_in_themes();
  Ambience ambience;
  bool arrow_chords = false;
  std::string banner;  // Lies over the top of any screen, until the next key or click.

  void say(std::string text, Tone tone = Tone::Plain) {
    ++said;
    log.add({.text = std::move(text), .tone = tone, .turn = view.turn});
  }
  bool free_to_act() const { return view.state == RunState::Playing && !view.choice; }
  std::string key_name(Action action) const {
    return typing ? spaced(keys[action].id) : key_label(keys.key_for(action));
  }
  std::string press_verb() const { return typing ? "Type" : "Press"; }
  // "Press o", or "Type explore".
  std::string press(Action action) const { return press_verb() + " " + key_name(action); }
};

constexpr bool is_badly_hurt(const Vitals& vitals) {
  return vitals.hp * 3 <= vitals.max_hp;
}

}  // namespace emberdeep::ui
