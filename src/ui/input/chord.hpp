#pragma once

// Diagonal steps for a keyboard with only four arrows.
//
// A terminal never says that a key is held, only that it was pressed. So each arrow is held back
// for a moment. If one at right angles follows, the two make one diagonal step, and otherwise the
// first goes ahead alone.

#include <chrono>
#include <optional>
#include <utility>

#include "ui/input/key_map.hpp"

namespace emberdeep::ui {

class Chord {
 public:
  static constexpr std::chrono::milliseconds kWindow{60};

  // The key to act on now, if there is one.
  std::optional<Key> press(Key key, const KeyMap& keys);

  bool waiting() const { return held_.has_value(); }
  std::optional<Key> release() { return std::exchange(held_, std::nullopt); }

 private:
  std::optional<Key> held_;
};

}  // namespace emberdeep::ui
