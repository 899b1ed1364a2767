#pragma once

#include <map>
#include <optional>
#include <string>

#include "reader/enemy_watch.hpp"
#include "reader/survey.hpp"
#include "ui/state/context.hpp"

namespace emberdeep::reader {

struct News {
  Lines urgent;  // Danger, and enemies that have just come into view.
  Lines other;   // Where the hero went, what happened, and how things now stand.
};

// Tells what is new since it last spoke. It repeats nothing but a danger that still stands.
class Announcer {
 public:
  // What comes next is another run, or another try at a floor.
  void start_afresh();

  News news(const ui::Context& context, const Roster& roster, bool in_play);

 private:
  Lines danger_news(const Knowledge& known);
  Lines ally_news(const Knowledge& known);
  Lines landmark_news(const Knowledge& known, Manner manner);

  int messages_told_ = 0;

  std::optional<View> before_;
  Lines nearby_;  // See Dangers.
  EnemyWatch enemies_;
  Things allies_;
  std::map<int, Things> landmarks_;  // By depth.
};

// The last `count` things that were said, oldest first, with repeats folded.
Lines latest_messages(const ui::MessageLog& log, int count);

}  // namespace emberdeep::reader
