#include "game/turn/aftermath.hpp"

#include <utility>

namespace emberdeep {

void Aftermath::follow(std::function<void()> link) {
  links_.push_back(std::move(link));
  if (links_.size() > 1) return;
  // By index, and moved out first, since a link may add to the list.
  for (std::size_t done = 0; done < links_.size();) std::exchange(links_[done++], nullptr)();
  links_.clear();
  most_links_.reset();
}

bool Aftermath::is_endless(std::size_t monsters) {
  constexpr std::size_t kLivesEach = 64;
  constexpr std::size_t kRoomForNewcomers = 8;
  if (!most_links_) most_links_ = (monsters + kRoomForNewcomers) * kLivesEach;
  return links_.size() > *most_links_;
}

}  // namespace emberdeep
