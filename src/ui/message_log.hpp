#pragma once

#include <vector>

#include "protocol/message.hpp"

namespace emberdeep::ui {

// The latest messages, oldest first, with repeats folded into one.
class MessageLog {
 public:
  static constexpr int kCapacity = 500;

  void add(Message message);

  // What has been added so far is no longer news.
  void mark_read() { fresh_ = 0; }

  const std::vector<Message>& messages() const { return messages_; }
  // How many of the last messages are news.
  int fresh() const { return fresh_; }

 private:
  std::vector<Message> messages_;
  int fresh_ = 0;
};

// "You miss the orc. (x3)"
std::string folded_text(const Message& message);

}  // namespace emberdeep::ui
