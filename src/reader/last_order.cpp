#include "reader/last_order.hpp"

#include <utility>

namespace emberdeep::reader {

void LastOrder::begin(std::string words) {
  words_ = std::move(words);
  open_ = true;
}

void LastOrder::extend(std::string_view words) {
  if (open_) words_.append(" ").append(words);
}

void LastOrder::forget(std::string_view why) {
  words_.clear();
  open_ = false;
  reason_ = why;
}

std::optional<std::string> LastOrder::take_reason() {
  return std::exchange(reason_, std::nullopt);
}

}  // namespace emberdeep::reader
