#pragma once

#include <csignal>
#include <functional>
#include <thread>

// Ctrl-C, `kill` and a hang-up, for a program that sleeps inside a library and cannot poll.
//
// A signal handler may call almost nothing, so there is none. The signals are blocked, which
// leaves them pending, and a thread takes them with sigwait and may then call what it likes.
namespace emberdeep::posix {

// Make it before any thread starts, since each thread inherits the block.
class BlockedQuitSignals {
 public:
  BlockedQuitSignals();
  ~BlockedQuitSignals();
  BlockedQuitSignals(const BlockedQuitSignals&) = delete;
  BlockedQuitSignals& operator=(const BlockedQuitSignals&) = delete;
  BlockedQuitSignals(BlockedQuitSignals&&) = delete;
  BlockedQuitSignals& operator=(BlockedQuitSignals&&) = delete;

 private:
  sigset_t previous_{};
};

// While it lives, it calls `on_quit` from its own thread for each of the blocked signals.
class QuitListener {
 public:
  QuitListener(const BlockedQuitSignals& blocked, std::function<void()> on_quit);
  ~QuitListener();
  QuitListener(const QuitListener&) = delete;
  QuitListener& operator=(const QuitListener&) = delete;
  QuitListener(QuitListener&&) = delete;
  QuitListener& operator=(QuitListener&&) = delete;

 private:
  std::jthread thread_;
};

}  // namespace emberdeep::posix
