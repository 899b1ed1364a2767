#include "narration/subject.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "narration/naming.hpp"
#include "narration/roster.hpp"

namespace emberdeep {
namespace {

std::string second_person(std::string_view verb) {
  if (verb == "is") return "are";
  if (verb == "has") return "have";
  if (verb.ends_with("ies") && verb.size() > 4) {
    return std::string(verb.substr(0, verb.size() - 3)) + "y";
  }
  for (const std::string_view ending : words("sses", "shes", "ches", "xes", "zzes", "oes")) {
    if (verb.ends_with(ending)) return std::string(verb.substr(0, verb.size() - 2));
  }
  return std::string(verb.substr(0, verb.size() - (verb.ends_with('s') ? 1 : 0)));
}

}  // namespace

Subject::Subject(const Who& who, const Naming& naming)
    : hero_(who.is_hero()), ally_(who.ally), name_(hero_ ? "you" : "something") {
  if (!who.kind || hero_) return;
  const std::string label = labelled(who.id, *who.kind, naming.catalogue, naming.labels);
  if (ally_) {
    name_ = "your " + label;
  } else {
    const bool has_label = naming.labels != nullptr && naming.labels->contains(who.id);
    name_ = has_label ? "the " + label : the_monster(*who.kind, naming.catalogue);
  }
}

std::string Subject::does(std::string_view predicate) const {
  if (!hero_) return fmt::format("{} {}", capitalised(name_), predicate);
  std::string sentence = "You";
  bool verb_next = true;
  for (const std::string_view word : split(predicate, ' ')) {
    sentence += ' ';
    if (verb_next) {
      sentence += second_person(word);
    } else if (word == "its") {
      sentence += "your";
    } else {
      sentence += word == "itself" ? "yourself" : word;
    }
    verb_next = false;
  }
  return sentence;
}

}  // namespace emberdeep
