#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

enum class OpenAt : std::uint8_t { Top, End };

// Text to read and scroll. Several pages become tabs.
ScreenPtr pages_screen(std::vector<Page> pages, OpenAt start = OpenAt::Top);
// A page that says what went wrong.
ScreenPtr alert_screen(std::string title, const Error& error);

}  // namespace emberdeep::ui
