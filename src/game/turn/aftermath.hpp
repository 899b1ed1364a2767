#pragma once

// A death can cause deaths, and a trap can throw a creature onto another. If each called the next,
// a long enough row of keg beetles would overflow the stack. So such a chain is a queue: one link
// is finished before the next begins, and the blast spreads outwards as a ripple does.

#include <functional>
#include <optional>
#include <set>
#include <vector>

#include "model/kinds.hpp"

namespace emberdeep {

class Aftermath {
 public:
  // Runs `link` at once, and then all that it leads to. Within a chain it waits for its turn.
  void follow(std::function<void()> link);

  // Whether the chain in hand is far longer than so many monsters could make it, and must be
  // feeding on itself. The first count given in a chain stands, since the chain may summon more.
  bool is_endless(std::size_t monsters);

  std::set<CreatureId> dying;  // Those whose deaths are waiting.

 private:
  std::vector<std::function<void()>> links_;  // Done or waiting.
  std::optional<std::size_t> most_links_;
};

}  // namespace emberdeep
