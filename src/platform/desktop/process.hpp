#pragma once

#include <chrono>
#include <cstdio>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "host/host.hpp"

// What a desktop program is given: its arguments, its files and folders, and its streams.
//
// This folder says what the command line needs of a system. posix/ and windows/ each supply it, and
// the build takes one of them, so no other file asks which system it is on.
namespace emberdeep::platform {

// The first call of main. Afterwards the standard streams carry bytes as they are, and a closed
// pipe shows as a failed write. Returns the arguments as UTF-8, without the program's name.
std::vector<std::string> start_process(std::span<char*> arguments);

// The real files, clock and entropy. The folders are the system's usual ones, or both are
// EMBERDEEP_HOME. Neither is made until something is written there.
Host host();

// Gives the system back the memory that the program has freed, and keeps less in reserve from then
// on.
void release_free_memory();

bool has_display();
bool is_terminal(std::FILE* stream);

// Calls `on_pause` if std::cin neither has something to read nor ends before the time is up.
void await_input(std::chrono::milliseconds time, const std::function<void()>& on_pause);

// Shows an error where the user will see it, even if the program has no console.
void show_error(const std::string& lines);

}  // namespace emberdeep::platform
