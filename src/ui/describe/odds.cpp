#include "ui/describe/odds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "base/algorithms.hpp"
#include "base/text.hpp"

namespace emberdeep::ui {
namespace {

// "frozen 45%". What is certain needs no number.
std::string with_chance(const std::string& outcome, Chance chance) {
  if (chance.millionths == Chance::kCertain) return outcome;
  return fmt::format("{} {:.3g}%", outcome, 100.0 * chance.millionths / Chance::kCertain);
}

}  // namespace

std::string percentage(int ways) {
  static_assert(Odds::kWays == 400);
  constexpr auto kQuarters = words("", ".25", ".5", ".75");
  return fmt::format("{}{}%", ways / 4, kQuarters[ways % 4]);
}

std::string damage_text(const Odds& odds) {
  return odds.most == odds.least ? std::to_string(odds.least)
                                 : fmt::format("{}-{}", odds.least, odds.most);
}

std::string odds_text(const Odds& odds) {
  std::string text = fmt::format("hit {} for {}", percentage(odds.hit), damage_text(odds));
  if (odds.dodge > 0) text += ", dodged " + percentage(odds.dodge);
  if (odds.miss > 0) text += ", miss " + percentage(odds.miss);
  return text;
}

std::string_view attack_verb(const pilot::Attack& attack) {
  constexpr auto kVerbs = words("hit", "shoot", "cast");
  return kVerbs[static_cast<std::size_t>(attack.kind)];
}

std::string impact_text(const Catalogue& catalogue, const Impact& impact) {
  std::vector<std::string> parts;
  if (impact.odds) {
    parts.push_back(odds_text(*impact.odds));
  } else if (impact.harmed) {
    parts.push_back(
        fmt::format("{} for up to {}", with_chance("hurt", impact.harmed), impact.damage.most));
    if (impact.killed) parts.push_back(with_chance("killed", impact.killed));
  }
  for (const auto& [status, chance] : impact.statuses)
    parts.push_back(with_chance(catalogue.statuses[status].name, chance));
  if (impact.moved) parts.push_back(with_chance("moved", impact.moved));
  if (impact.lulled) parts.push_back(with_chance("left unaware", impact.lulled));
  if (parts.empty())
    return impact.affected ? with_chance("affected", impact.affected) : "no effect";
  return joined(parts, ", ");
}

std::string impact_in_brief(const Catalogue& catalogue, const Impact& impact) {
  const int percent = std::max(1, impact.harmed.millionths / (Chance::kCertain / 100));
  if (impact.harmed && impact.least_wound < impact.damage.most)
    return fmt::format("{}% for {}-{}", percent, impact.least_wound, impact.damage.most);
  if (impact.harmed) return fmt::format("{}% for {}", percent, impact.damage.most);
  const std::string whole = impact_text(catalogue, impact);
  return whole.substr(0, whole.find(','));
}

}  // namespace emberdeep::ui
