#pragma once

#include <string>
#include <vector>

#include "base/result.hpp"
#include "codec/node.hpp"

namespace emberdeep {

// The mistakes found in some input, gathered so that its author hears of them all at once.
class Problems {
 public:
  void add(const Origin& origin, std::string cause);
  void add_all(const Problems& others);

  // Once full, it drops whatever is added.
  bool full() const;
  bool empty() const { return found_.empty(); }
  std::size_t count() const { return found_.size(); }

  // A line of "file:line: cause" for each mistake, in the order of the files.
  Error error() const;

 private:
  struct Problem {
    std::string file;
    int line = 0;
    std::string cause;
    auto operator<=>(const Problem&) const = default;
  };

  std::vector<Problem> found_;
};

}  // namespace emberdeep
