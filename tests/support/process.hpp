#pragma once

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace emberdeep {

// Changes to the environment that a program inherits. No value removes the variable.
using Environment = std::map<std::string, std::optional<std::string>>;

struct Finished {
  int status = 0;  // The exit status, or 128 plus the signal that ended it.
  std::string out;
  std::string err;
};

// What the kernel says of a process under that name. Empty once the process has gone.
inline std::string status_field(pid_t pid, const std::string& name) {
  std::ifstream status("/proc/" + std::to_string(pid) + "/status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with(name + ":")) return line.substr(name.size() + 2);
  }
  return "";
}

// For the child of a fork.
[[noreturn]] inline void exec_program(std::vector<std::string>& arguments,
                                      const Environment& environment) {
  // The tests may have been started with these ignored, which the game would honour.
  for (const int number : {SIGPIPE, SIGINT, SIGQUIT, SIGHUP}) std::signal(number, SIG_DFL);
  for (const auto& [name, value] : environment) {
    value ? setenv(name.c_str(), value->c_str(), 1) : unsetenv(name.c_str());
  }
  std::vector<char*> pointers(arguments.size() + 1);
  for (std::size_t i = 0; i < arguments.size(); ++i) pointers[i] = arguments[i].data();
  execvp(pointers.front(), pointers.data());
  _exit(127);
}

// A running program, killed at the end of the test if it still lives.
// Waiting for one that has hung throws, which fails the test.
class Child {
 public:
  // The first argument is the program, looked for on the PATH.
  explicit Child(std::vector<std::string> arguments, const Environment& environment = {}) {
    std::signal(SIGPIPE, SIG_IGN);
    std::array<int, 3> far_ends{};
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
      std::array<int, 2> ends{};
      if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
      if (stream == STDIN_FILENO) std::swap(ends[0], ends[1]);
      pipes_[stream] = ends[0];
      far_ends[stream] = ends[1];
      fcntl(pipes_[stream], F_SETFL, O_NONBLOCK);
    }
    pid_ = fork();
    if (pid_ < 0) throw std::runtime_error("cannot start a process");
    if (pid_ == 0) {
      for (int stream = 0; stream < 3; ++stream) dup2(far_ends[stream], stream);
      exec_program(arguments, environment);
    }
    for (const int end : far_ends) close(end);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    kill();
    reap();
    for (int& pipe : pipes_) hang_up(pipe);
  }

  pid_t pid() const { return pid_; }

  void send(std::string_view text) {
    unsent_ = text;
    while (!unsent_.empty() && pipes_[STDIN_FILENO] >= 0) pump();
    unsent_ = {};
  }
  void send_line(std::string_view line) { send(std::string(line) + "\n"); }

  // Without its newline. Nothing once the output has ended.
  std::optional<std::string> read_line() {
    std::string& out = result_.out;
    while (out.find('\n') == std::string::npos && pipes_[STDOUT_FILENO] >= 0) pump();
    const std::size_t end = out.find('\n');
    if (end == std::string::npos) return std::nullopt;
    std::string line = out.substr(0, end);
    out.erase(0, end + 1);
    return line;
  }

  void kill(int signal = SIGKILL) const {
    if (!reaped_) ::kill(pid_, signal);
  }

  // Ends its input and waits for it to exit. `out` holds what read_line has not taken.
  Finished finish() {
    hang_up(pipes_[STDIN_FILENO]);
    while (pipes_[STDOUT_FILENO] >= 0 || pipes_[STDERR_FILENO] >= 0) pump();
    reap();
    return result_;
  }

 private:
  static constexpr int kPatienceMs = 300'000;

  static void hang_up(int& pipe) {
    if (pipe >= 0) close(std::exchange(pipe, -1));
  }

  static void drain(int& pipe, std::string& text) {
    std::array<char, 16'384> piece{};
    const ssize_t count = read(pipe, piece.data(), piece.size());
    if (count > 0) text.append(piece.data(), count);
    if (count == 0) hang_up(pipe);
  }

  // Reads while it writes, so that neither side can block on a full pipe.
  void pump() {
    auto& [in, out, err] = pipes_;
    std::array<pollfd, 3> ready{
        {{unsent_.empty() ? -1 : in, POLLOUT}, {out, POLLIN}, {err, POLLIN}}};
    if (poll(ready.data(), ready.size(), kPatienceMs) == 0) {
      throw std::runtime_error("the program has hung; it said: " + result_.err);
    }
    if (ready[STDIN_FILENO].revents != 0) {
      const ssize_t count = write(in, unsent_.data(), unsent_.size());
      if (count > 0) unsent_.remove_prefix(count);
      if (count < 0 && errno == EPIPE) hang_up(in);
    }
    if (ready[STDOUT_FILENO].revents != 0) drain(out, result_.out);
    if (ready[STDERR_FILENO].revents != 0) drain(err, result_.err);
  }

  void reap() {
    if (std::exchange(reaped_, true)) return;
    int status = 0;
    waitpid(pid_, &status, 0);
    result_.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }

  pid_t pid_ = -1;
  bool reaped_ = false;
  std::array<int, 3> pipes_{};  // By stream number; -1 once closed.
  std::string_view unsent_;
  Finished result_;
};

inline Finished run_program(std::vector<std::string> arguments, std::string_view input = "",
                            const Environment& environment = {}) {
  Child child(std::move(arguments), environment);
  child.send(input);
  return child.finish();
}

}  // namespace emberdeep
