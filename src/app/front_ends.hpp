#pragma once

#include <memory>

#include "app/options.hpp"
#include "content/content.hpp"
#include "terminal/signals.hpp"
#include "ui/ui.hpp"

namespace emberdeep::app {

// The front end that the flags name; otherwise the window where there is a display, and failing
// that the terminal. `ui` and `signals` must outlive it.
Result<std::unique_ptr<ui::FrontEnd>> open_front_end(const FrontEndOptions& options,
                                                     const std::vector<std::string>& mods,
                                                     const Content& content, ui::Ui& ui,
                                                     const terminal::Signals& signals);

}  // namespace emberdeep::app
