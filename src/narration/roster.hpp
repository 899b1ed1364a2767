// Tells creatures of one kind apart, for a player who hears them rather than sees them.
//
// A lone rat is "the rat". Once another has been met on the floor they are "the first rat" and "the
// second rat", and each keeps its label, in view or out of it, until it dies. The count starts
// again when none is left. Labels are ordinals because speech runs other kinds together: "rat 2 for
// 3" is heard as three numbers, and the letter in "rat A bites" as the article.
#pragma once

#include <string>
#include <vector>

#include "protocol/catalogue.hpp"
#include "protocol/event.hpp"
#include "protocol/labels.hpp"
#include "protocol/view.hpp"

namespace emberdeep {

class Roster {
 public:
  // Labels whoever is new in this step. Those who died in it keep their labels until the next.
  void observe(const View& view, const Events& events);

  // Whether it has been met, and has not been seen to die.
  bool lives(CreatureId id) const;
  const Labels& labels() const { return labels_; }

 private:
  struct Member {
    CreatureId id;
    MonsterKind kind;
    int depth = 0;
    int number = 0;
    bool gone = false;
  };

  void enrol(CreatureId id, MonsterKind kind, int depth);

  std::vector<Member> members_;
  Labels labels_;
};

// "second", or "21st".
std::string ordinal(int number);

// "second rat", or "rat" for one with no label. `labels` may be null.
std::string labelled(CreatureId id, MonsterKind kind, const Catalogue& catalogue,
                     const Labels* labels);

}  // namespace emberdeep
