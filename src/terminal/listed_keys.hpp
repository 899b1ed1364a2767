#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "terminal/terminfo.hpp"
#include "ui/input/key.hpp"

namespace emberdeep::terminal {

// The bytes that terminfo lists for each key of a terminal. A key that the game has no name for,
// such as Find or F15, maps to nothing.
using ListedKeys = std::map<std::string, std::optional<ui::Key>, std::less<>>;

ListedKeys listed_keys(const Terminfo& info);

}  // namespace emberdeep::terminal
