#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/input.hpp"
#include "ui/prose.hpp"

namespace emberdeep::ui {

// What a screen wants of the player.
enum class Stance : std::uint8_t { Playing, Choosing, Confirming, Aiming, Reading, Writing };

// An entry of a menu, a target, or a page to read.
struct Offer {
  std::string label;
  std::vector<Key> keys;  // Pressing these in turn takes it up.
  Prose about;
  std::optional<Point> cell;  // Or a click here does.
};

// A screen's meaning without its layout, for a front end that speaks rather than paints.
struct Outline {
  Stance stance = Stance::Choosing;
  std::string title;
  Prose text;
  std::vector<Offer> offers;
  bool spread = false;     // The offers mean little without their descriptions.
  bool insistent = false;  // Esc cannot close it.
};

// A line's words without its colours, its padding, or a letter of the map that leads it.
std::string words_of(const Line& line);

}  // namespace emberdeep::ui
