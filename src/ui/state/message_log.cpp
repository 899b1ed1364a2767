#include "ui/state/message_log.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/algorithms.hpp"

namespace emberdeep::ui {

void MessageLog::add(Message message) {
  added_ += message.count;
  fold_in(std::move(message));
}

void MessageLog::restore(const std::vector<Message>& messages) {
  messages_.clear();
  for (const Message& message : messages) fold_in(message);
  mark_read();
}

void MessageLog::fold_in(Message message) {
  if (!messages_.empty() && messages_.back().text == message.text) {
    messages_.back().count += message.count;
    messages_.back().turn = message.turn;
    fresh_ = std::max(fresh_, 1);
    return;
  }
  if (count_of(messages_) == kCapacity) messages_.erase(messages_.begin());
  messages_.push_back(std::move(message));
  fresh_ = std::min(fresh_ + 1, kCapacity);
}

std::string folded_text(const Message& message) {
  return message.count == 1 ? message.text : fmt::format("{} (x{})", message.text, message.count);
}

}  // namespace emberdeep::ui
