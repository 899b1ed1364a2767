#pragma once

// A weighted draw is a lottery in which each row holds as many tickets as its weight. Number the
// tickets, draw one, and walk along the rows to find its holder:
//
//   row       rat        orc    troll
//   ticket    0 1 2 3 4  5 6 7  8

#include <optional>

#include "base/handle.hpp"
#include "base/rng.hpp"

namespace emberdeep {

// Draws a row of `table`, each as likely as `weight_of(kind)`. Nothing if all weigh 0.
template <class K, class T>
std::optional<K> draw_weighted(const Table<K, T>& table, Rng& rng, auto&& weight_of) {
  int total = 0;
  for (K kind; kind.index < table.size(); ++kind.index) total += weight_of(kind);
  if (total == 0) return std::nullopt;
  int ticket = rng.below(total);
  K kind;
  for (; ticket >= weight_of(kind); ++kind.index) ticket -= weight_of(kind);
  return kind;
}

}  // namespace emberdeep
