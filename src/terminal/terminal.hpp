#pragma once

#include <memory>

#include "base/result.hpp"
#include "terminal/signals.hpp"
#include "ui/front_end.hpp"

namespace emberdeep::terminal {

// Takes over the terminal on standard input and output, until the front end is destroyed.
// `signals` must outlive it.
Result<std::unique_ptr<ui::FrontEnd>> open_terminal(const Signals& signals);

}  // namespace emberdeep::terminal
