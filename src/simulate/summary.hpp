#pragma once

#include <map>
#include <string>
#include <vector>

#include "simulate/builds.hpp"
#include "simulate/trial.hpp"

namespace emberdeep::simulation {

// The figures that `simulate` ends with. It keeps counts, not runs, so any number will fit.
class Summary {
 public:
  void add(const Trial& trial, const Content& content);
  std::string text(const Content& content) const;
  // The shorter summary for trials of one scenario, which has no floors or builds to report.
  std::string fights_text() const;

 private:
  using Histogram = std::map<int, int>;

  struct Record {
    int runs = 0;
    int wins = 0;
  };

  std::string deaths_text(int last_depth) const;
  std::string wins_text() const;
  std::string killers_text() const;
  std::string habits_text() const;
  std::string early_goal_text() const;
  std::string stuck_text() const;

  std::map<std::string, Record> classes_;
  std::map<std::string, int> killers_;
  Habits habits_;
  BuildTally builds_;
  Histogram deaths_by_depth_;
  Histogram win_lengths_;
  Histogram health_at_wins_;  // In percent.
  Histogram fight_lengths_;
  Histogram boss_fight_lengths_;
  std::int64_t fight_turns_ = 0;
  std::int64_t fight_waits_ = 0;
  int runs_ = 0;
  int deaths_ = 0;
  int left_ = 0;
  int took_ember_ = 0;
  int escape_deaths_ = 0;
  int began_above_early_goal_ = 0;
  int reached_early_goal_ = 0;
  std::vector<std::string> stuck_;
};

}  // namespace emberdeep::simulation
