#include "platform/posix/polled_input.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "base/limits.hpp"

namespace emberdeep::platform {

ConsoleInput::Piece poll_standard_input(const Signals& signals, int timeout_ms) {
  std::array<pollfd, 2> sources{{{STDIN_FILENO, POLLIN}, {signals.descriptor(), POLLIN}}};
  const int ready = poll(sources.data(), sources.size(), timeout_ms);
  if (ready <= 0 || sources.front().revents == 0) return {.timed_out = ready == 0};
  std::array<char, 4 * limits::kKiB> bytes{};
  const ssize_t count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
  if (count > 0) return {std::string(bytes.data(), count)};
  return {.ended = count == 0 || (errno != EINTR && errno != EAGAIN)};
}

}  // namespace emberdeep::platform
