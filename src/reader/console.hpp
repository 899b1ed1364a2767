#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace emberdeep::reader {

// Lines in and lines out: a terminal that is left as it is, or a pair of pipes.
class Console {
 public:
  Console() = default;
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  Console(Console&&) = delete;
  Console& operator=(Console&&) = delete;
  virtual ~Console() = default;

  virtual void say(std::string_view line) = 0;

  // The next line, or why it was refused. Nothing once there will be no more.
  virtual std::optional<Result<std::string>> listen() = 0;
};

}  // namespace emberdeep::reader
