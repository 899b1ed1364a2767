#include "game/queries/rehearsal.hpp"

#include "base/algorithms.hpp"

namespace emberdeep {

int Rehearsal::choose(CreatureId subject, std::span<const double> chances) {
  const int ways = count_of(chances);
  if (ways == 1) return 0;
  has_forked_ = true;
  if (ill_luck_) {
    const int stray = subject == kHeroId ? ill_luck_->hero_strays : ill_luck_->others_stray;
    if (ill_luck_->rng.percent(stray)) return ill_luck_->rng.below(ways);
    return subject == kHeroId || ill_luck_->others_get_most ? ways - 1 : 0;
  }
  if (focus_ && focus_->subject != subject) return focus_->others_get_most ? ways - 1 : 0;

  if (reached_ == path_.size()) path_.push_back({0, ways});
  // The ways in which most happens go first, so that a search cut short has seen the worst.
  const int way = ways - 1 - path_[reached_++].taken;
  chance_ *= chances[way];
  return way;
}

int Rehearsal::pick(CreatureId subject, int ways) {
  has_forked_ = true;
  return ill_luck_ ? ill_luck_->rng.below(ways) : choose(subject, std::vector(ways, 1.0 / ways));
}

double Rehearsal::breadth() const {
  double paths = 1;
  for (const Fork& fork : path_) paths *= fork.ways;
  return paths;
}

bool Rehearsal::next() {
  reached_ = 0;
  chance_ = 1;
  while (!path_.empty() && ++path_.back().taken == path_.back().ways) path_.pop_back();
  return !path_.empty();
}

}  // namespace emberdeep
