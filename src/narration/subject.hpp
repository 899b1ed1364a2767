#pragma once

#include <string>
#include <string_view>

#include "protocol/catalogue.hpp"
#include "protocol/event.hpp"
#include "protocol/labels.hpp"
#include "protocol/message.hpp"

namespace emberdeep {

// All that is needed to name a creature.
struct Naming {
  const Catalogue& catalogue;
  const Labels* labels = nullptr;
};

// A creature as a sentence speaks of it: "you", "the second orc", "your wolf" or "something".
class Subject {
 public:
  Subject(const Who& who, const Naming& naming);

  const std::string& name() const { return name_; }

  // Takes a predicate in the third person, and conjugates it for the hero: "is hurt" gives "You are
  // hurt".
  std::string does(std::string_view predicate) const;

  // The tone of news that helps or harms this creature.
  Tone helped() const { return hero_ || ally_ ? Tone::Good : Tone::Warning; }
  Tone harmed() const {
    if (hero_) return Tone::Bad;
    return ally_ ? Tone::Warning : Tone::Plain;
  }

 private:
  bool hero_;
  bool ally_;
  std::string name_;
};

}  // namespace emberdeep
