#pragma once

// Pages to look things up in.

#include <string>
#include <vector>

#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

// How to play in a window, with the device that is in use.
Page controls_page(const Wording& wording);
std::vector<Page> help_pages(const Context& context);
// The help pages on light, breath, places and builds.
std::vector<Page> guide_pages(const Context& context);
Page character_page(const Knowledge& known, const std::string& hero_name, bool pictured = false);
Page discoveries_page(const Knowledge& known);
ScreenPtr codex_screen(const Context& context);
ScreenPtr messages_screen(const MessageLog& log);

}  // namespace emberdeep::ui
