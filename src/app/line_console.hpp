#pragma once

#include <string>

#include "reader/console.hpp"
#include "terminal/signals.hpp"

namespace emberdeep::app {

// Standard input and output. A signal to stop, or a listener that has gone, ends the input.
class LineConsole : public reader::Console {
 public:
  explicit LineConsole(const terminal::Signals& signals);

  void say(std::string_view line) override;
  std::optional<Result<std::string>> listen() override;

 private:
  // Blocks until there are more bytes, or there will be no more.
  void fill();
  bool told_to_stop() const;

  const terminal::Signals* signals_;
  std::string unread_;
  bool ended_ = false;
};

}  // namespace emberdeep::app
