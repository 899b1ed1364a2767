#include "game/turn/luck.hpp"

#include <algorithm>
#include <vector>

#include "game/queries/rehearsal.hpp"

namespace emberdeep {
namespace {

// The chance of each total of the dice, from the lowest up, before any bonus.
std::vector<double> chances_of(Dice dice) {
  std::vector<double> chances{1};
  for (int die = 0; die < dice.count; ++die) {
    std::vector<double> next(chances.size() + dice.sides - 1);
    for (std::size_t total = 0; total < chances.size(); ++total) {
      for (int face = 0; face < dice.sides; ++face)
        next[total + face] += chances[total] / dice.sides;
    }
    chances = std::move(next);
  }
  return chances;
}

}  // namespace

int Luck::face(int sides, std::initializer_list<int> breaks, Favours favours) {
  if (!rehearsal_) return rng_.between(1, sides);

  // A forecast tries only one face of each group that has the same result: the highest.
  std::vector<int> tops;
  std::vector<double> chances;
  const auto add_group = [&](int top) {
    const int below = tops.empty() ? 0 : tops.back();
    if (top <= below) return;
    tops.push_back(top);
    chances.push_back(static_cast<double>(top - below) / sides);
  };
  for (const int top : breaks) add_group(std::min(top, sides));
  add_group(sides);
  if (favours == Favours::Low) {
    std::ranges::reverse(tops);
    std::ranges::reverse(chances);
  }
  return tops[rehearsal_->choose(subject_, chances)];
}

int Luck::roll(Dice dice) {
  constexpr int kMostTotals = 100;
  if (!rehearsal_) return dice.roll(rng_);
  if (dice.count * (dice.sides - 1) >= kMostTotals) {
    rehearsal_->admit_guess();
    return rehearsal_->choose(subject_, std::array{0.5, 0.5}) == 0 ? dice.lowest() : dice.highest();
  }
  return std::max(0, dice.count + dice.bonus + rehearsal_->choose(subject_, chances_of(dice)));
}

int Luck::index(int count) {
  if (!rehearsal_) return rng_.below(count);
  return rehearsal_->pick(subject_, count);
}

}  // namespace emberdeep
