#include "platform/desktop/process.hpp"

#include <poll.h>
#include <unistd.h>

#include <csignal>
#include <iostream>

#include "platform/desktop/file_storage.hpp"
#include "platform/posix/environment.hpp"
#include "platform/real_host.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace emberdeep::platform {
namespace {

Result<Path> folder_for(const char* xdg_variable, std::string_view under_home) {
  if (Path own = environment("EMBERDEEP_HOME"); !own.empty()) return own;
  // The XDG specification says to ignore a relative path.
  if (const Path xdg = environment(xdg_variable); xdg.is_absolute()) return xdg / "emberdeep";
  if (const Path home = environment("HOME"); !home.empty()) return home / under_home / "emberdeep";
  return Error{"there is nowhere to keep files: set HOME or EMBERDEEP_HOME"};
}

constexpr int kKibibyte = 1024;

// Tells glibc's allocator how much to ask the system for at a time, and how much free memory to
// keep. It then stops adjusting itself, so the size above which it maps a block is set too.
void tune_heap([[maybe_unused]] int step_kib, [[maybe_unused]] int kept_kib) {
#ifdef __GLIBC__
  mallopt(M_TOP_PAD, step_kib * kKibibyte);
  mallopt(M_TRIM_THRESHOLD, kept_kib * kKibibyte);
  mallopt(M_MMAP_THRESHOLD, 8 * kKibibyte * kKibibyte);
#endif
}

}  // namespace

std::vector<std::string> start_process(std::span<char*> arguments) {
  // A launch needs about 2 MiB, and getting that in small steps would take a tenth of its time.
  tune_heap(2 * kKibibyte, 16 * kKibibyte);
  // A limit on file size, like a closed pipe, is then a failed write and ends nothing.
  for (const int number : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(number, SIG_IGN));
  return {arguments.begin() + (arguments.empty() ? 0 : 1), arguments.end()};
}

Host host() {
  return real_host(std::make_shared<FileStorage>(), folder_for("XDG_CONFIG_HOME", ".config"),
                   folder_for("XDG_DATA_HOME", ".local/share"));
}

// Saving builds a few megabytes of small values, and glibc would keep that memory for good.
void release_free_memory() {
  tune_heap(64, 128);
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

bool has_display() {
  return !environment("DISPLAY").empty() || !environment("WAYLAND_DISPLAY").empty();
}

bool is_terminal(std::FILE* stream) {
  return isatty(fileno(stream)) == 1;
}

void await_input(std::chrono::milliseconds time, const std::function<void()>& on_pause) {
  pollfd input{STDIN_FILENO, POLLIN};
  if (std::cin.rdbuf()->in_avail() == 0 && poll(&input, 1, static_cast<int>(time.count())) == 0)
    on_pause();
}

void show_error(const std::string& lines) {
  std::cerr << lines;
}

}  // namespace emberdeep::platform
