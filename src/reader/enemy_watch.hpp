#pragma once

#include <map>
#include <string>
#include <vector>

#include "narration/roster.hpp"
#include "reader/survey.hpp"

namespace emberdeep::reader {

struct EnemyNews {
  Lines threats;  // Those that have come into view awake, or have begun to hunt.
  Lines other;
};

// Tells how the enemies in view have changed since it last spoke.
class EnemyWatch {
 public:
  EnemyNews news(const Knowledge& known, const Roster& roster, Manner manner);

 private:
  struct Told {
    Thing thing;
    CreatureId id;
    Point offset;  // From the hero.
    int hp = 0;
    Mind mind{};
    bool spent = false;
  };

  Lines sighting(const Knowledge& known, const Told& enemy, Manner manner);
  Lines change(const Knowledge& known, const Told& was, const Told& now, Manner manner);
  std::string fresh_odds(const Knowledge& known, const MonsterView& monster, Manner manner);

  std::vector<Told> told_;
  int depth_ = 0;
  std::map<MonsterKind, std::string> odds_;  // As last said.
};

}  // namespace emberdeep::reader
