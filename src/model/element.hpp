#pragma once

#include <cstdint>

#include "base/enums.hpp"
#include "base/handle.hpp"

namespace emberdeep {

// A kind of damage. Elements are content, but the code names these three: damage is force unless
// it says otherwise, a cell's flames are fire, and its gas is poison.
enum class Element : std::uint8_t { Force, Fire, Poison };
template <>
inline constexpr std::string_view kNounOf<Element> = "element";
inline constexpr auto kBuiltInElements = words("force", "fire", "poison");

}  // namespace emberdeep
