#pragma once

#include <cstdio>
#include <string>

#include "host/host.hpp"

// What this process is given: its files and folders, its environment and its streams.
namespace emberdeep::posix {

// The real files, clock and entropy. The folders are XDG's, or both are EMBERDEEP_HOME.
// Neither is made until something is written there.
Host host();

// Empty if the variable is not set.
std::string environment(const char* name);

bool has_display();
bool is_terminal(std::FILE* stream);
// Whether std::cin has something to read, or has ended, before the time is up.
bool input_comes_within(std::chrono::milliseconds time);

// From now on a closed pipe or a limit on file size shows as a failed write, and ends nothing.
void survive_failed_writes();

bool is_ignored(int signal);

}  // namespace emberdeep::posix
