#pragma once

// What a window shows round the map, beyond what a terminal has room for.

#include <optional>
#include <string>
#include <vector>

#include "model/run.hpp"
#include "ui/model/action.hpp"
#include "ui/model/prose.hpp"

namespace emberdeep::ui {

// What something would add to fatigue, and take from the oil. Less than 0 is a gain.
struct Cost {
  int fatigue = 0;
  int oil = 0;

  bool operator==(const Cost&) const = default;
};

// A status or a boon.
struct Badge {
  Icon icon;
  std::string count;
  Card tip;
};

// The state of the hero, at a glance.
struct Dashboard {
  Icon portrait;
  std::vector<Badge> statuses;
  std::vector<Badge> boons;
  Flame flame = Flame::Open;
  std::optional<Badge> wick;
  Prose meter_tips;  // One for each of the HUD's meters.
  Cost preview;      // Of what the pointer is on.
};

// A button that stays on screen.
struct HotButton {
  ActionId id;  // None for an empty slot.
  Icon icon;
  std::string label;
  std::string keys;
  std::string count;  // Of potions or charges.
  int fatigue = 0;
  int ready_in = 0;  // Turns.
  Prose about;
  std::string refusal;  // Why it would do nothing now, if that is so.
  bool urged = false;   // This is the moment for it.
  bool undoes = false;  // It leads back up, so it is never the default.
};

inline constexpr int kQuickSlots = 9;

struct Hotbar {
  std::vector<HotButton> actions;  // Always the same ones.
  std::vector<HotButton> slots;
  std::vector<HotButton> flames;   // In the order of Flame.
  std::vector<HotButton> prompts;  // What this place or moment invites, the most apt first.
};

}  // namespace emberdeep::ui
