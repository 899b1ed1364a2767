#include "simulate/builds.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace emberdeep::simulation {

void BuildTally::add(const Trial& trial) {
  const int won = trial.fate == Fate::Won ? 1 : 0;
  ++classes_[trial.hero_class].runs;
  classes_[trial.hero_class].wins += won;
  for (const BoonKind kind : trial.offered) ++boons_[kind].offered;
  for (const BoonKind kind : trial.boons) {
    ++boons_[kind].taken[trial.hero_class];
    boons_[kind].won[trial.hero_class] += won;
  }
  for (const MonsterKind kind : trial.bosses_met) ++bosses_[kind].met;
  for (const MonsterKind kind : trial.bosses_slain) ++bosses_[kind].slain;
}

// The share of one winning build's boons that another has too, on average. A boon that n wins had
// is shared by n(n - 1) ordered pairs of them, so no pair need be visited.
double BuildTally::shared_percent(ClassKind hero_class, int wins) const {
  double held = 0;
  double shared = 0;
  for (const auto& [kind, record] : boons_) {
    const double count = record.won.contains(hero_class) ? record.won.at(hero_class) : 0;
    held += count;
    shared += count * (count - 1);
  }
  return held == 0 ? 0 : 100 * shared / (held * (wins - 1));
}

// The last column divides the boon's wins by those that the same classes would get in as many runs.
// It leans high, since a run has to survive to be offered anything.
std::string BuildTally::boon_row(const BoonDef& def, const BoonRecord& record) const {
  int taken = 0;
  int won = 0;
  double expected = 0;
  for (const auto& [hero_class, count] : record.taken) {
    const ClassRecord& all = classes_.at(hero_class);
    taken += count;
    won += record.won.at(hero_class);
    expected += static_cast<double>(count) * all.wins / all.runs;
  }
  std::string row = fmt::format("  {:<18} {:>7} {:>6} {:>6}", def.id, record.offered, taken, won);
  if (taken > 0) row += fmt::format(" {:>5.0f}%", 100.0 * won / taken);
  if (expected > 0) row += fmt::format(" {:>6.2f}", won / expected);
  return row + '\n';
}

std::string BuildTally::text(const Content& content) const {
  std::string text =
      bosses_.empty() ? "" : fmt::format("\n{:<20} {:>7} {:>6}\n", "Bosses", "met", "slain");
  for (const auto& [kind, record] : bosses_)
    text +=
        fmt::format("  {:<18} {:>7} {:>6}\n", content.monsters[kind].id, record.met, record.slain);

  for (const bool keystones : {false, true}) {
    std::string rows;
    for (const auto& [kind, record] : boons_) {
      if (content.boons[kind].keystone == keystones) rows += boon_row(content.boons[kind], record);
    }
    if (rows.empty()) continue;
    text +=
        fmt::format("\n{:<20} {:>7} {:>6} {:>6} {:>6} {:>6}\n{}", keystones ? "Keystones" : "Boons",
                    "offered", "taken", "wins", "rate", "ratio", rows);
  }

  std::vector<std::string> shares;
  for (const auto& [kind, record] : classes_) {
    if (record.wins > 1)
      shares.push_back(
          fmt::format("{} {:.1f}%", content.classes[kind].id, shared_percent(kind, record.wins)));
  }
  return shares.empty() ? text
                        : text + "\nBoons that two wins share: " + joined(shares, ", ") + '\n';
}

}  // namespace emberdeep::simulation
