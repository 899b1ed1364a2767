#pragma once

#include <memory>

#include "app/options.hpp"
#include "content/content.hpp"
#include "terminal/signals.hpp"
#include "ui/front_end.hpp"

namespace emberdeep::app {

// The front end that the flags name; otherwise the window where there is a display, and failing
// that the terminal. `signals` must outlive it.
Result<std::unique_ptr<ui::FrontEnd>> open_front_end(const PlayOptions& options,
                                                     const Content& content,
                                                     const terminal::Signals& signals);

}  // namespace emberdeep::app
