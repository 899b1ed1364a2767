#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/result.hpp"

struct term;  // NOLINT(readability-identifier-naming): ncurses names it.

namespace emberdeep::terminal {

// What ncurses knows of one kind of terminal. Capabilities go by their names in terminfo(5).
class Terminfo {
 public:
  // Fails for a kind that is unknown, or cannot move its cursor.
  static Result<Terminfo> load(const std::string& kind);

  // The standard names of all keys, whether or not a terminal has them.
  static std::vector<std::string> key_capabilities();

  bool flag(const char* name) const;
  int number(const char* name) const;

  // The bytes to send. Empty if the terminal cannot do it.
  std::string code(const char* name) const;
  std::string code(const char* name, int first, int second = 0) const;

 private:
  explicit Terminfo(std::shared_ptr<term> entry) : entry_(std::move(entry)) {}
  const char* lookup(const char* name) const;

  std::shared_ptr<term> entry_;
};

}  // namespace emberdeep::terminal
