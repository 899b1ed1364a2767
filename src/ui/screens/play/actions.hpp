#pragma once

// What each Action does during play, whether a key, a button or a menu asked for it.

#include <array>

#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

// The actions that can be taken while a choice is pending, or the run is over.
inline constexpr std::array kAlwaysOpen{Action::Overview,    Action::Messages, Action::Character,
                                        Action::Discoveries, Action::Codex,    Action::Help,
                                        Action::Settings,    Action::Menu,     Action::Save,
                                        Action::Load,        Action::Quit};

Response perform(const Context& context, Action action);
// Carries a command out, after a question if its forecast is risky.
Response attempt(const Knowledge& known, const Command& command);
// The most that a command could cost, as the rules forecast it. A refused one costs nothing.
Cost cost_of(const Knowledge& known, const Command& command);
Cost cost_in(const Forecast& forecast);
Icon action_icon(const KeyMap& keys, Action action);
Handler attempting(Command command);
// Heads for a cell: all the way if no enemy is in view, and otherwise by one step.
Response head_for(const Knowledge& known, Point to);

}  // namespace emberdeep::ui
