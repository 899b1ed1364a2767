#pragma once

#include <optional>
#include <set>
#include <string>

#include "reader/survey.hpp"

namespace emberdeep::reader {

// Tells what is new since it last spoke, and nothing that it has told before.
class Herald {
 public:
  // What comes next is another run, or another try at a floor.
  void start_afresh();

  // What has happened, and then how things now stand.
  Lines messages(const ui::State& state);
  Lines changes(const ui::State& state);

 private:
  Lines enemy_news(const ui::State& state);
  Lines landmark_news(const ui::State& state);

  int messages_told_ = 0;
  bool had_messages_ = false;
  std::optional<View> before_;
  Things enemies_;
  std::set<std::tuple<int, Point, std::string>> landmarks_;  // By depth.
  Things ground_;
};

// The last `count` things that were said, oldest first, with repeats folded.
Lines latest_messages(const ui::MessageLog& log, int count);

}  // namespace emberdeep::reader
