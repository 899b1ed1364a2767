#pragma once

#include <chrono>
#include <optional>

#include "ui/frame.hpp"
#include "ui/input.hpp"

namespace emberdeep::ui {

// How long to wait for input. Absent means for ever.
using Patience = std::optional<std::chrono::milliseconds>;

// A device that paints frames and reports input. It knows no rules and no menus.
class FrontEnd {
 public:
  FrontEnd() = default;
  FrontEnd(const FrontEnd&) = delete;
  FrontEnd& operator=(const FrontEnd&) = delete;
  FrontEnd(FrontEnd&&) = delete;
  FrontEnd& operator=(FrontEnd&&) = delete;
  virtual ~FrontEnd() = default;

  // In screen cells.
  virtual Size size() const = 0;

  virtual void present(const Frame& frame) = 0;

  // Blocks until there is input, or gives Idle once patience runs out.
  virtual Input wait(Patience patience) = 0;
};

}  // namespace emberdeep::ui
