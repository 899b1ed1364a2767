#include "platform/posix/line_console.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <iostream>

#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "platform/posix/signals.hpp"
#include "reader/reader.hpp"

namespace emberdeep::posix {
namespace {

// Standard input and output. A signal to stop, or a listener that has gone, ends the input.
class LineConsole {
 public:
  explicit LineConsole(const Signals& signals);

  // The next line, or why it was refused. Nothing once there will be no more.
  std::optional<Result<std::string>> listen();

 private:
  // Blocks until there are more bytes, or there will be no more.
  void fill();
  bool told_to_stop() const;

  const Signals* signals_;
  std::string unread_;
  bool ended_ = false;
};

LineConsole::LineConsole(const Signals& signals) : signals_(&signals) {}

std::optional<Result<std::string>> LineConsole::listen() {
  if (!std::cout.flush()) return std::nullopt;
  bool too_long = false;
  while (!told_to_stop()) {
    const std::size_t end = std::min(unread_.find('\n'), unread_.size());
    too_long = too_long || end > limits::kRequestBytes;
    if (end == unread_.size() && !ended_) {
      if (too_long) unread_.clear();
      fill();
      continue;
    }
    if (unread_.empty() && !too_long) break;
    const std::string line = unread_.substr(0, end);
    unread_.erase(0, end + 1);
    if (!too_long) return normalise_text(line);
    return Error{fmt::format("That line is too long: the limit is {} KiB.",
                             limits::kRequestBytes / limits::kKiB)};
  }
  return std::nullopt;
}

void LineConsole::fill() {
  std::array<pollfd, 2> sources{{{STDIN_FILENO, POLLIN}, {signals_->descriptor(), POLLIN}}};
  if (poll(sources.data(), sources.size(), -1) <= 0 || sources.front().revents == 0) return;
  std::array<char, 4 * limits::kKiB> piece{};
  const ssize_t count = read(STDIN_FILENO, piece.data(), piece.size());
  if (count > 0) unread_.append(piece.data(), count);
  ended_ = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
}

bool LineConsole::told_to_stop() const {
  while (const std::optional<Signal> signal = signals_->next()) {
    if (signal == Signal::Quit) return true;
    if (signal == Signal::Suspend) Signals::suspend();
  }
  return false;
}

}  // namespace

Failure play_by_lines(play::Session& session) {
  const Signals signals;
  LineConsole console(signals);
  reader::Reader reader(session.user_interface(),
                        [](std::string_view line) { std::cout << line << '\n'; });
  session.begin();
  while (!session.is_over()) {
    session.do_deferred_work();
    if (const std::optional<ui::Input> input = reader.next()) {
      session.update(*input);
    } else if (const std::optional<Result<std::string>> line = console.listen()) {
      reader.hear(*line);
    } else {
      session.update(ui::Close{});
    }
  }
  return session.outcome();
}

}  // namespace emberdeep::posix
