#include "simulate/summary.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/text.hpp"

namespace emberdeep::simulation {
namespace {

// How many runs reach this floor shows how hard the opening of the game is.
constexpr int kEarlyGoal = 3;

double percent(std::int64_t part, std::int64_t whole) {
  return whole == 0 ? 0.0 : 100.0 * static_cast<double>(part) / static_cast<double>(whole);
}

// Wilson's 95% interval, which stays honest near 0% and 100%.
std::pair<double, double> confidence_interval(int wins, int runs) {
  constexpr double kZ = 1.96;
  const double rate = static_cast<double>(wins) / runs;
  const double pull = kZ * kZ / runs;
  const double spread = kZ * std::sqrt(((rate * (1 - rate)) + (pull / 4)) / runs);
  const auto bound = [&](double offset) {
    return std::clamp(100 * (rate + (pull / 2) + offset) / (1 + pull), 0.0, 100.0);
  };
  return {bound(-spread), bound(spread)};
}

std::string median_of(const std::map<int, int>& histogram, std::string_view unit = " turns") {
  std::int64_t remaining = 0;
  for (const auto& [value, count] : histogram) remaining += count;
  remaining = (remaining + 1) / 2;
  for (const auto& [value, count] : histogram) {
    remaining -= count;
    if (remaining <= 0) return fmt::format("{}{}", value, unit);
  }
  return "none";
}

}  // namespace

void Summary::add(const Trial& trial, const Content& content) {
  const std::string& hero_class = content.classes[trial.hero_class].id;
  ++runs_;
  ++classes_[hero_class].runs;
  if (trial.first_depth < kEarlyGoal) {
    ++began_above_early_goal_;
    reached_early_goal_ += static_cast<int>(trial.deepest >= kEarlyGoal);
  }
  if (trial.fate == Fate::Won) {
    ++classes_[hero_class].wins;
    ++win_lengths_[trial.turns];
    ++health_at_wins_[static_cast<int>(percent(trial.hp, trial.max_hp))];
  } else if (trial.fate == Fate::Left) {
    ++left_;
  } else if (trial.fate == Fate::Dead) {
    ++deaths_;
    ++(trial.took_ember ? escape_deaths_ : deaths_by_depth_[trial.depth]);
    ++killers_[trial.cause];
  } else {
    stuck_.push_back(fmt::format("  seed {}, {}, floor {}: {}\n", trial.seed, hero_class,
                                 trial.depth, trial.cause));
  }
  habits_.add(trial.habits);
  builds_.add(trial);
  took_ember_ += trial.took_ember ? 1 : 0;
  for (const Fight& fight : trial.fights) {
    ++(fight.boss ? boss_fight_lengths_ : fight_lengths_)[fight.turns];
    fight_turns_ += fight.turns;
    fight_waits_ += fight.waits;
  }
}

std::string Summary::deaths_text(int last_depth) const {
  std::string text = "\nDeaths by floor\n";
  for (int depth = 1; depth <= last_depth; ++depth) {
    const int count = deaths_by_depth_.contains(depth) ? deaths_by_depth_.at(depth) : 0;
    const double share = percent(count, deaths_);
    text += fmt::format("  {:>2} {:>6} {:5.1f}% {}\n", depth, count, share,
                        std::string(std::lround(share / 2), '#'));
  }
  text += fmt::format(
      "  In the escape: {} ({:.1f}%), which is {:.1f}% of the runs that took the Ember\n",
      escape_deaths_, percent(escape_deaths_, deaths_), percent(escape_deaths_, took_ember_));
  return text;
}

std::string Summary::killers_text() const {
  constexpr std::size_t kTopKillers = 8;
  std::vector<std::pair<std::string, int>> ranked(killers_.begin(), killers_.end());
  std::ranges::sort(ranked, {},
                    [](const auto& killer) { return std::pair(-killer.second, killer.first); });
  ranked.resize(std::min(ranked.size(), kTopKillers));
  std::string text = "\nTop killers\n";
  for (const auto& [cause, count] : ranked)
    text += fmt::format("  {:<16} {:>6} {:5.1f}%\n", cause, count, percent(count, deaths_));
  return text;
}

std::string Summary::habits_text() const {
  std::int64_t turns = 0;
  for (const Flame flame : kAll<Flame>) turns += habits_.turns_by_flame[flame];
  std::vector<std::string> flames;
  flames.reserve(kCount<Flame>);
  for (const Flame flame : kAll<Flame>)
    flames.push_back(
        fmt::format("{} {:.1f}%", name_of(flame), percent(habits_.turns_by_flame[flame], turns)));
  std::vector<std::string> dodges;
  dodges.reserve(habits_.dodges.size());
  for (const auto& [act, histogram] : habits_.dodges) dodges.push_back(median_of(histogram, "%"));

  const auto each_run = [&](std::int64_t count) { return percent(count, runs_) / 100; };
  return fmt::format(
      "\nTurns by flame: {}\nTurns with no monster seen or heard: {:.1f}%\n"
      "Median dodge as a share of stamina, by act: {}\n"
      "In a run: {:.1f} guards, {:.1f} heaves, {:.1f} lanterns set down, {:.1f} offers taken, "
      "{:.1f} of {:.1f} vaults opened\n",
      joined(flames, ", "), percent(habits_.quiet_turns, turns),
      dodges.empty() ? "none" : joined(dodges, ", "), each_run(habits_.guards),
      each_run(habits_.heaves), each_run(habits_.lanterns_set_down), each_run(habits_.offers_taken),
      each_run(habits_.vaults_opened), each_run(habits_.vaults_entered));
}

std::string Summary::wins_text() const {
  std::string text = "Wins (95% confidence interval)\n";
  for (const auto& [id, record] : classes_) {
    const auto [low, high] = confidence_interval(record.wins, record.runs);
    text += fmt::format("  {:<10} {:>6} of {:<6} {:5.1f}% ({:.1f}-{:.1f}%)\n", id, record.wins,
                        record.runs, percent(record.wins, record.runs), low, high);
  }
  return text;
}

std::string Summary::early_goal_text() const {
  if (began_above_early_goal_ == 0) return "";
  return fmt::format("Reached floor {}: {:.1f}%\n", kEarlyGoal,
                     percent(reached_early_goal_, began_above_early_goal_));
}

std::string Summary::stuck_text() const {
  return fmt::format("Stuck: {}\n{}", stuck_.size(), joined(stuck_, ""));
}

std::string Summary::text(const Content& content) const {
  return wins_text() + builds_.text(content) + deaths_text(content.last_depth()) + killers_text() +
         habits_text() + '\n' + early_goal_text() +
         fmt::format("Median win: {}\nMedian fight: {}; with a boss: {}; spent waiting: {:.1f}%\n",
                     median_of(win_lengths_), median_of(fight_lengths_),
                     median_of(boss_fight_lengths_), percent(fight_waits_, fight_turns_)) +
         stuck_text();
}

std::string Summary::fights_text() const {
  return wins_text() + (killers_.empty() ? "" : killers_text()) +
         fmt::format(
             "\nMedian win: {}, with {} of health left\nDeaths: {}\nLeft with enemies alive: {}\n",
             median_of(win_lengths_), median_of(health_at_wins_, "%"), deaths_, left_) +
         stuck_text();
}

}  // namespace emberdeep::simulation
