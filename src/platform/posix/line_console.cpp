#include "platform/posix/line_console.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <iostream>

#include "base/limits.hpp"
#include "base/text.hpp"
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
  std::optional<Result<std::string>> listen(play::Session& session);

 private:
  // Blocks until there are more bytes, or there will be no more.
  void fill(play::Session& session);
  bool told_to_stop() const;
  Result<std::string> text_of(std::string line);

  const Signals* signals_;
  std::string unread_;
  bool ended_ = false;
  bool windows_utf16_ = false;
};

LineConsole::LineConsole(const Signals& signals) : signals_(&signals) {}

std::optional<Result<std::string>> LineConsole::listen(play::Session& session) {
  if (!std::cout.flush()) return std::nullopt;
  bool too_long = false;
  while (!told_to_stop()) {
    const std::size_t end = std::min(unread_.find('\n'), unread_.size());
    too_long = too_long || end > limits::kRequestBytes;
    if (end == unread_.size() && !ended_) {
      if (too_long) unread_.clear();
      fill(session);
      continue;
    }
    if (unread_.empty() && !too_long) break;
    const std::string line = unread_.substr(0, end);
    unread_.erase(0, end + 1);
    if (!too_long) return text_of(line);
    return Error{fmt::format("That line is too long: the limit is {} KiB.",
                             limits::kRequestBytes / limits::kKiB)};
  }
  return std::nullopt;
}

void LineConsole::fill(play::Session& session) {
  std::array<pollfd, 2> sources{{{STDIN_FILENO, POLLIN}, {signals_->descriptor(), POLLIN}}};
  const int ready = poll(sources.data(), sources.size(),
                         session.awaits_pause() ? static_cast<int>(kPauseInPlay.count()) : -1);
  if (ready == 0) session.note_pause();
  if (ready <= 0 || sources.front().revents == 0) return;
  std::array<char, 4 * limits::kKiB> piece{};
  const ssize_t count = read(STDIN_FILENO, piece.data(), piece.size());
  if (count > 0) unread_.append(piece.data(), count);
  ended_ = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
}

Result<std::string> LineConsole::text_of(std::string line) {
  // In UTF-16 as Windows writes it, a newline has a second byte, which is left on the next line.
  constexpr std::string_view kMark = "\xFF\xFE";
  if (windows_utf16_) line.replace(0, 1, kMark);
  windows_utf16_ = line.starts_with(kMark);
  std::string text = normalise_text(line);
  if (trimmed(text).find('\n') == std::string_view::npos) return text;
  return Error{"A carriage return does not end a line. Put a line feed after each command."};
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
  using Typist = reader::Reader::Typist;
  reader::Reader reader(session.user_interface(),
                        isatty(STDIN_FILENO) == 1 ? Typist::Person : Typist::Script,
                        [](std::string_view line) { std::cout << line << '\n'; });
  session.begin();
  while (!session.is_over()) {
    session.do_deferred_work();
    if (const std::optional<ui::Input> input = reader.next()) {
      session.update(*input);
    } else if (const std::optional<Result<std::string>> line = console.listen(session)) {
      reader.hear(*line);
    } else {
      session.update(ui::Close{});
    }
  }
  return session.outcome();
}

}  // namespace emberdeep::posix
