#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "base/result.hpp"
#include "protocol/catalogue.hpp"
#include "protocol/message.hpp"
#include "protocol/view.hpp"

namespace emberdeep {

// One moment of a recorded run, as the hero saw it.
struct ReplayFrame {
  std::shared_ptr<const Catalogue> catalogue;  // As it was then.
  std::string hero_name;
  View view;
  std::vector<Message> earlier;  // The last few before this moment.
  std::vector<Message> news;
};

// A recorded run, to be watched in any order.
struct Replay {
  struct Stamp {
    int turn = 0;
    int depth = 1;
    bool boss = false;  // One is first seen on this floor.
  };

  std::vector<Stamp> stamps;  // One for each frame. There is at least one.
  std::function<Result<ReplayFrame>(int index)> frame;
};

}  // namespace emberdeep
