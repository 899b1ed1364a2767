#pragma once

#include <chrono>
#include <optional>
#include <utility>

#include "ui/input/key_map.hpp"

namespace emberdeep::ui {

// Makes one diagonal of two arrows that are pressed together, by holding each back for a moment.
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
