#include "platform/posix/process.hpp"

#include <poll.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <iostream>
#include <random>

#include "platform/posix/file_storage.hpp"

namespace emberdeep::posix {
namespace {

Result<Path> folder_for(const char* xdg_variable, std::string_view under_home) {
  if (Path own = environment("EMBERDEEP_HOME"); !own.empty()) return own;
  // The XDG specification says to ignore a relative path.
  if (const Path xdg = environment(xdg_variable); xdg.is_absolute()) return xdg / "emberdeep";
  if (const Path home = environment("HOME"); !home.empty()) return home / under_home / "emberdeep";
  return Error{"there is nowhere to keep files: set HOME or EMBERDEEP_HOME"};
}

std::uint64_t random_bits() {
  std::random_device entropy;
  return std::uniform_int_distribution<std::uint64_t>()(entropy);
}

}  // namespace

Host host() {
  return {.storage = std::make_shared<FileStorage>(),
          .config_folder = folder_for("XDG_CONFIG_HOME", ".config"),
          .data_folder = folder_for("XDG_DATA_HOME", ".local/share"),
          .now = [] { return std::chrono::system_clock::now(); },
          .random = random_bits};
}

std::string environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool has_display() {
  return !environment("DISPLAY").empty() || !environment("WAYLAND_DISPLAY").empty();
}

bool is_terminal(std::FILE* stream) {
  return isatty(fileno(stream)) == 1;
}

bool is_ignored(int signal) {
  struct sigaction action{};
  return sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

bool input_comes_within(std::chrono::milliseconds time) {
  pollfd input{STDIN_FILENO, POLLIN};
  return std::cin.rdbuf()->in_avail() != 0 || poll(&input, 1, static_cast<int>(time.count())) != 0;
}

void survive_failed_writes() {
  for (const int number : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(number, SIG_IGN));
}

}  // namespace emberdeep::posix
