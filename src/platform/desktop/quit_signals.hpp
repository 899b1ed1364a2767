#pragma once

#include <functional>
#include <memory>

#include "host/non_copyable.hpp"

namespace emberdeep::platform {

// Ctrl-C and the other requests to quit, for a program that sleeps inside a library and cannot
// poll. While this lives they do not end the program.
class QuitSignals : public NonCopyable {
 public:
  // Calls `on_quit` from another thread for each request, until `stop_listening`.
  virtual void listen(std::function<void()> on_quit) = 0;
  virtual void stop_listening() = 0;
};

// Call it before any thread starts.
std::unique_ptr<QuitSignals> hold_quit_signals();

}  // namespace emberdeep::platform
