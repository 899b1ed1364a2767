#pragma once

#include <string>
#include <vector>

#include "ui/screen.hpp"

namespace emberdeep::ui {

struct Page {
  std::string title;
  Prose text;
};

// The width of a page's text on the smallest screen.
inline constexpr int kPageWidth = kSmallestScreen.width - kPanelMargin.width;

enum class OpenAt : std::uint8_t { Top, End };

// Text to read and scroll. Several pages become tabs.
ScreenPtr pages_screen(std::vector<Page> pages, OpenAt start = OpenAt::Top);

// A page that says what went wrong.
ScreenPtr alert_screen(const State& state, std::string title, const Error& error);

}  // namespace emberdeep::ui
