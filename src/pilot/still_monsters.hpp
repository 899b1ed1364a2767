#pragma once

#include <span>
#include <vector>

#include "protocol/knowledge.hpp"

namespace emberdeep::pilot {

bool is_still(const Knowledge& known, const MonsterView& monster);

// Where the monsters that are rooted or asleep were last seen. Errands keep away from them. If one
// were forgotten once out of sight, the shortest route would lead straight back to it.
class StillMonsters {
 public:
  StillMonsters() = default;
  StillMonsters(int depth, std::span<const MonsterView> monsters)
      : depth_(depth), monsters_(monsters.begin(), monsters.end()) {}

  void note(const Knowledge& known);
  std::span<const MonsterView> all() const { return monsters_; }

 private:
  int depth_ = 0;
  std::vector<MonsterView> monsters_;
};

}  // namespace emberdeep::pilot
