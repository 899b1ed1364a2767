#pragma once

#include <memory>
#include <optional>
#include <string>

#include "host/non_copyable.hpp"
#include "ui/input/input.hpp"

namespace emberdeep::platform {

// Standard input, for a loop that must also keep time and notice a request to quit.
class ConsoleInput : public NonCopyable {
 public:
  struct Piece {
    std::string bytes;  // There may be none, such as after a signal.
    bool timed_out = false;
    bool ended = false;
  };

  // Waits for the next bytes.
  virtual Piece read(ui::Timeout timeout) = 0;
  virtual bool told_to_stop() = 0;
};

// There can be only one at a time.
std::unique_ptr<ConsoleInput> open_console_input();

}  // namespace emberdeep::platform
