#pragma once

#include <map>
#include <string>

#include "simulate/trial.hpp"

namespace emberdeep::simulation {

// What a batch of runs shows of boons and bosses.
class BuildTally {
 public:
  void add(const Trial& trial);
  std::string text(const Content& content) const;

 private:
  struct BoonRecord {
    int offered = 0;
    std::map<ClassKind, int> taken;
    std::map<ClassKind, int> won;
  };
  struct BossRecord {
    int met = 0;
    int slain = 0;
  };
  struct ClassRecord {
    int runs = 0;
    int wins = 0;
  };

  std::string boon_row(const BoonDef& def, const BoonRecord& record) const;
  double shared_percent(ClassKind hero_class, int wins) const;

  std::map<BoonKind, BoonRecord> boons_;
  std::map<MonsterKind, BossRecord> bosses_;
  std::map<ClassKind, ClassRecord> classes_;
};

}  // namespace emberdeep::simulation
