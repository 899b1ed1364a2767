#pragma once

#include "ui/state.hpp"

// What the interface adds to the log, beyond the events of the game.
namespace emberdeep::ui {

void greet(State& state);
void remark_on_changes(State& state, const View& before);
// Says what a rest that has just ended cost, if there was one.
void remark_on_rest(State& state);
void explain_halt(State& state, const pilot::Halt& halt);

}  // namespace emberdeep::ui
