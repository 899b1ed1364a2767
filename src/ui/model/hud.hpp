#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ui/model/dashboard.hpp"
#include "ui/model/prose.hpp"

namespace emberdeep::ui {

// A bar that is `amount` out of `most` full.
struct Meter {
  enum class Fill : std::uint8_t { Health, Danger, Fatigue, Oil };

  std::string label;
  std::string value;
  int amount = 0;
  int most = 0;
  Fill fill{};
};

// Something on the map, with its name.
struct Landmark {
  Point at;
  Icon icon;
  Span label;
  std::string note;  // More that is worth knowing before going there.
};

struct CreatureEntry : Landmark {
  Span state;  // "hunting"
  Meter health;
  Line conditions;
  bool boss = false;
};

struct VaultNotes {
  std::string name;
  Prose tasks;  // What each solution wants next.
  std::string riddle;
};

// What stands round the map during play.
struct Hud {
  std::string name;
  std::string act;
  std::string route;
  int turn = 0;
  int depth = 1;
  std::vector<Meter> meters;
  Span flame;
  bool unlit = false;
  Line stats;
  Line conditions;
  std::optional<Landmark> marks;
  std::vector<CreatureEntry> creatures;  // Enemies and then allies, each nearest first.
  std::optional<VaultNotes> vault;       // The sealed one that the hero is at.
  std::vector<Landmark> landmarks;
  // The end of the log, a paragraph for each turn: what was read already, and then what is new.
  Prose history;
  Prose news;
  std::optional<Dashboard> dashboard;
};

}  // namespace emberdeep::ui
