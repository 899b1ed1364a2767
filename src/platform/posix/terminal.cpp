#include "platform/desktop/terminal.hpp"

#include <langinfo.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <clocale>

#include "cells/layout.hpp"
#include "platform/desktop/process.hpp"
#include "platform/posix/environment.hpp"
#include "platform/posix/polled_input.hpp"
#include "platform/posix/signals.hpp"
#include "terminal/key_decoder.hpp"
#include "terminal/painter.hpp"
#include "terminal/repeat_detector.hpp"

namespace emberdeep::platform {
namespace {

using Clock = std::chrono::steady_clock;
constexpr Clock::time_point kNoDeadline = Clock::time_point::max();

constexpr ui::Key kRedrawKey{.text = U'l', .ctrl = true};

// These ask for clicks, for all motion, and for the form of report that works past column 223.
constexpr std::string_view kMouseOn = "\x1b[?1000h\x1b[?1003h\x1b[?1006h";
constexpr std::string_view kMouseOff = "\x1b[?1006l\x1b[?1003l\x1b[?1000l";

// Bracketed paste has the terminal send marks round pasted text. Few terminfo entries list it,
// though most terminals have it, and any other that speaks ANSI ignores the request.
constexpr std::string_view kPasteMarksOn = "\x1b[?2004h";
constexpr std::string_view kPasteMarksOff = "\x1b[?2004l";

terminal::Capabilities capabilities_of(const terminal::Terminfo& info) {
  const bool localised = std::setlocale(LC_CTYPE, "") != nullptr;
  const bool coloured = environment("NO_COLOR").empty() && !info.code("setaf").empty();
  return {.colours = coloured ? info.number("colors") : 0,
          .indexed_colours = std::max(info.number("CO"), terminal::kBasicColours),
          .unicode = localised && std::string_view(nl_langinfo(CODESET)) == "UTF-8"};
}

int milliseconds_until(Clock::time_point deadline) {
  if (deadline == kNoDeadline) return -1;
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
  return std::max(0, static_cast<int>(left.count()));
}

class Terminal {
 public:
  Terminal(const terminal::Terminfo& info, const Signals& signals, const termios& modes)
      : painter_(info, capabilities_of(info)),
        keys_(terminal::listed_keys(info)),
        signals_(&signals),
        shell_modes_(modes) {
    const bool mouse = !info.code("kmous").empty();
    const bool ansi = info.code("cup").starts_with("\x1b[");
    enter_codes_ =
        info.code("smcup").append(mouse ? kMouseOn : "").append(ansi ? kPasteMarksOn : "");
    leave_codes_ = std::string(ansi ? kPasteMarksOff : "").append(mouse ? kMouseOff : "") +
                   info.code("sgr0") + info.code("clear") + info.code("cnorm") + info.code("rmcup");
    enter();
  }
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  Terminal(Terminal&&) = delete;
  Terminal& operator=(Terminal&&) = delete;
  ~Terminal() { leave(); }

  static Size size() {
    winsize window{};
    const bool known =
        ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0;
    return known ? Size{window.ws_col, window.ws_row} : cells::kSmallestScreen;
  }

  void present(ui::ScreenModel model) {
    frame_ = layout_.lay_out(std::move(model), size_);
    send(painter_.paint(frame_));
  }

  // Blocks until there is input, or gives Idle once the time is up.
  ui::Input wait(std::optional<std::chrono::milliseconds> timeout) {
    const Clock::time_point deadline = timeout ? Clock::now() + *timeout : kNoDeadline;
    while (!hung_up_) {
      if (const std::optional<Signal> signal = signals_->next()) return answer(*signal);
      if (const std::optional<cells::DeviceEvent> event = keys_.next()) {
        const auto* key = std::get_if<ui::Key>(&*event);
        return key != nullptr && *key == kRedrawKey ? answer(Signal::Resize) : interpret(*event);
      }
      // The player is not idle while part of a key's sequence has arrived.
      const Clock::time_point idle_at = keys_.is_waiting() ? kNoDeadline : deadline;
      const Clock::time_point overdue_at = keys_.deadline().value_or(kNoDeadline);
      if (listen(milliseconds_until(std::min(idle_at, overdue_at)))) continue;
      if (idle_at < overdue_at) return ui::Idle{};
      if (const auto event = keys_.time_out()) return interpret(*event);
    }
    return ui::Close{};
  }

 private:
  ui::Input interpret(const cells::DeviceEvent& event) {
    return ui::repeated(input_for(frame_, event), repeats_.judge(event, Clock::now()));
  }

  void enter() {
    termios modes = shell_modes_;
    modes.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | IEXTEN);
    modes.c_iflag &= ~static_cast<tcflag_t>(IXON);  // Or Ctrl-S would seem to hang the game.
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    Signals::on_crash(leave_codes_, shell_modes_);
    tcsetattr(STDIN_FILENO, TCSADRAIN, &modes);
    send(enter_codes_);
  }

  // Unread keys and mouse reports are thrown away, so that they do not reach the shell.
  void leave() {
    send(leave_codes_);
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &shell_modes_);
    Signals::on_crash("", shell_modes_);
  }

  ui::Input answer(Signal signal) {
    if (signal == Signal::Quit) return ui::Close{};
    if (signal == Signal::Suspend) {
      leave();
      Signals::suspend();
    }
    if (signal != Signal::Resize) enter();
    painter_.forget();
    size_ = size();
    return input_for(frame_, cells::Resize{size_});
  }

  // Sleeps until there are bytes or a signal, and says whether there were.
  bool listen(int timeout_ms) {
    const ConsoleInput::Piece piece = poll_standard_input(*signals_, timeout_ms);
    if (!piece.bytes.empty()) keys_.feed(piece.bytes, Clock::now());
    if (piece.ended) hung_up_ = true;
    return !piece.timed_out;
  }

  void send(std::string_view bytes) {
    while (!bytes.empty()) {
      const ssize_t count = write(STDOUT_FILENO, bytes.data(), bytes.size());
      if (count >= 0) {
        bytes.remove_prefix(count);
      } else if (errno == EAGAIN) {
        pollfd output{STDOUT_FILENO, POLLOUT, 0};
        poll(&output, 1, -1);
      } else if (errno != EINTR) {
        hung_up_ = true;
        return;
      }
    }
  }

  Size size_ = size();
  cells::GridLayout layout_;
  cells::Frame frame_;
  terminal::Painter painter_;
  terminal::KeyDecoder keys_;
  terminal::RepeatDetector repeats_;
  const Signals* signals_;
  termios shell_modes_;
  std::string enter_codes_;
  std::string leave_codes_;
  bool hung_up_ = false;
};

}  // namespace

Failure play_in_terminal(play::Session& session) {
  termios modes{};
  if (tcgetattr(STDIN_FILENO, &modes) != 0 || !is_terminal(stdout)) {
    return Error{"standard input and output must be a terminal; scripts can use `emberdeep agent`"};
  }
  const auto info = terminal::Terminfo::load(environment("TERM"));
  if (!info) return info.error();

  const Signals signals;
  Terminal device(*info, signals, modes);
  session.begin();

  while (!session.is_over()) {
    device.present(session.user_interface().model());
    // With no timeout, nothing is left to do until the next key.
    if (!session.timeout()) release_free_memory();
    session.update(device.wait(session.timeout()));
  }
  return session.outcome();
}

}  // namespace emberdeep::platform
