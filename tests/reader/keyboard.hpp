#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <stdexcept>
#include <string>
#include <string_view>

namespace emberdeep {

// A pseudo-terminal for a program to read its input from.
class Keyboard {
 public:
  Keyboard() : master_(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)) {
    if (master_ < 0 || grantpt(master_) != 0 || unlockpt(master_) != 0)
      throw std::runtime_error("cannot make a terminal");
  }
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  ~Keyboard() { close(master_); }

  std::string path() const { return ptsname(master_); }

  void type(std::string_view line) const {
    const std::string keys = std::string(line) + "\n";
    if (write(master_, keys.data(), keys.size()) != std::ssize(keys))
      throw std::runtime_error("cannot type");
  }

 private:
  int master_;
};

}  // namespace emberdeep
