#pragma once

#include <map>
#include <optional>
#include <string>

#include "reader/survey.hpp"
#include "ui/state/message_log.hpp"

namespace emberdeep::reader {

// Tells what is new since it last spoke, and nothing that it has told before.
class Announcer {
 public:
  // What comes next is another run, or another try at a floor.
  void start_afresh();

  // Where the hero went, what happened, and how things now stand.
  Lines news(const Knowledge& known, const ui::MessageLog& log, bool in_play);

 private:
  Lines changes(const Knowledge& known, const std::optional<View>& before);
  Lines enemy_news(const Knowledge& known);
  Lines ally_news(const Knowledge& known);
  Lines landmark_news(const Knowledge& known);

  int messages_told_ = 0;

  std::optional<View> before_;
  Things enemies_;
  Things allies_;
  std::map<int, Things> landmarks_;  // By depth.
};

// The last `count` things that were said, oldest first, with repeats folded.
Lines latest_messages(const ui::MessageLog& log, int count);

}  // namespace emberdeep::reader
