#pragma once

#include <string>
#include <vector>

#include "protocol/message.hpp"

namespace emberdeep::ui {

// The log as the player sees it: the run's messages, with the interface's own remarks among them.
// It keeps the latest, oldest first, with repeats folded into one.
class MessageLog {
 public:
  static constexpr int kCapacity = 500;

  void add(Message message);
  // Starts again from messages that are no longer news.
  void restore(const std::vector<Message>& messages);
  // What has been added so far is no longer news.
  void mark_read() { fresh_ = 0; }

  const std::vector<Message>& messages() const { return messages_; }
  // How many of the last messages are news.
  int fresh() const { return fresh_; }
  // How many have ever been added, repeats included. Restored ones do not count.
  int added() const { return added_; }

 private:
  void fold_in(Message message);

  std::vector<Message> messages_;
  int fresh_ = 0;
  int added_ = 0;
};

// "You miss the orc. (x3)"
std::string folded_text(const Message& message);

}  // namespace emberdeep::ui
