#pragma once

// Turns the bytes that a terminal sends into keys and mouse reports.
//
// A terminal has one stream for everything. A letter is itself, but most other keys, and the mouse,
// come as an escape sequence: ESC, a bracket, some numbers, and one last byte that says what it is.
//
//   ESC [ 1 ; 2 A         Up, with Shift
//   ESC [ < 0 ; 9 ; 4 M   a click in column 9, row 4
//
// The Esc key is a lone ESC, so only a short silence tells it from the start of a sequence.
// The decoder goes by this grammar and not by terminfo, which lacks many keys. A sequence that it
// does not know is dropped whole, where a lookup would let its letters through as commands.

#include <optional>
#include <string>
#include <string_view>

#include "cells/events.hpp"

namespace emberdeep::terminal {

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
