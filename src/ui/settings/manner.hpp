#pragma once

#include <cstdint>

#include "base/enums.hpp"

namespace emberdeep::ui {

// How much reader mode says unasked.
enum class Manner : std::uint8_t { Full, Brief };
constexpr auto names(Manner /*tag*/) {
  return words("full", "brief");
}

}  // namespace emberdeep::ui
