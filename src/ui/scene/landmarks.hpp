#pragma once

#include <cstdint>
#include <vector>

#include "ui/model/hud.hpp"
#include "ui/state/knowledge.hpp"

namespace emberdeep::ui {

enum class Scope : std::uint8_t { InView, Remembered };

// What is worth naming: a lantern that is down, items, prizes, shrines and ways down, and then the
// nearest of each kind of feature. Rooms count only among what is remembered.
std::vector<Landmark> landmarks(const Knowledge& known, Scope scope);
// What the hero hears and cannot see, nearest first.
std::vector<Landmark> sounds(const View& view);

// The enemies and allies in view, the sounds, and then the landmarks.
std::vector<Landmark> creatures_and_landmarks(const Knowledge& known, Scope scope);

// The cells in `first` and then those of the landmarks, each once, for a cursor to stop at.
std::vector<Point> cursor_stops(const std::vector<Landmark>& places, std::vector<Point> first = {});

}  // namespace emberdeep::ui
