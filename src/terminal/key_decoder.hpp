#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cells/events.hpp"

namespace emberdeep::terminal {

// Turns the bytes that a terminal sends into input. It goes by the grammar of escape sequences
// and not by terminfo, which lacks many keys: one that it does not know is dropped whole, where
// a lookup would let its letters through as commands.
class KeyDecoder {
 public:
  void feed(std::string_view bytes) { pending_ += bytes; }

  // The next whole input, if there is one.
  std::optional<cells::DeviceEvent> next();

  // Whether the start of a sequence is waiting for its end.
  bool is_waiting() const { return !pending_.empty(); }

  // No more is coming: a lone escape is the Esc key, and any other fragment is dropped.
  std::optional<cells::DeviceEvent> give_up();

 private:
  std::string pending_;
};

}  // namespace emberdeep::terminal
