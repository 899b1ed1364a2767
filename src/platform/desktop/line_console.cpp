#include "platform/desktop/line_console.hpp"

#include <fmt/format.h>

#include <iostream>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "platform/desktop/console_input.hpp"
#include "platform/desktop/process.hpp"
#include "reader/reader.hpp"

namespace emberdeep::platform {
namespace {

// Reads lines from standard input. A signal to stop, or a closed standard output, ends the input.
class LineConsole {
 public:
  // The next line, or why it was refused. Nothing once there will be no more.
  std::optional<Result<std::string>> listen(play::Session& session);

 private:
  // Blocks until there are more bytes, or there will be no more.
  void fill(play::Session& session);

  Result<std::string> text_of(std::string line);

  std::unique_ptr<ConsoleInput> input_ = open_console_input();
  std::string unread_;
  bool ended_ = false;
  bool windows_utf16_ = false;
};

std::optional<Result<std::string>> LineConsole::listen(play::Session& session) {
  if (!std::cout.flush()) return std::nullopt;
  bool too_long = false;
  while (!input_->told_to_stop()) {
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
  const ConsoleInput::Piece piece =
      input_->read(session.awaits_pause() ? ui::Timeout(kPauseInPlay) : std::nullopt);
  if (piece.timed_out) session.note_pause();
  unread_ += piece.bytes;
  ended_ = piece.ended;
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

}  // namespace

Failure play_by_lines(play::Session& session) {
  LineConsole console;
  using Typist = reader::Reader::Typist;
  reader::Reader reader(session.user_interface(),
                        is_terminal(stdin) ? Typist::Person : Typist::Script,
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

}  // namespace emberdeep::platform
