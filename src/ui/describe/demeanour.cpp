#include "ui/describe/demeanour.hpp"

#include <algorithm>

namespace emberdeep::ui {

std::vector<Span> demeanour_of(const MonsterView& monster) {
  std::vector<Span> notes;
  const auto note = [&](bool is_so, const char* text, Tone tone) {
    if (is_so) notes.push_back(toned(text, tone));
  };
  note(monster.stances.has(Stance::Heaving), "about to heave", Tone::Bad);
  note(monster.stances.has(Stance::Guarding), "guarding", Tone::Warning);
  note(monster.lured, "lured", Tone::Good);
  note(monster.quarrelling, "fighting a rival", Tone::Good);
  note(monster.hindered && monster.mind == Mind::Hunting, "hindered", Tone::Good);
  return notes;
}

Prose describe_demeanour(const Knowledge& known, const MonsterView& monster) {
  Prose prose;
  const auto say = [&](bool is_so, const char* text, Tone tone) {
    if (is_so) prose.push_back({toned(text, tone)});
  };
  say(monster.stances.has(Stance::Heaving), "Its next blow is a heave, which cannot be dodged.",
      Tone::Bad);
  say(monster.stances.has(Stance::Guarding),
      "It is guarding: a blow that it dodges tires you too. A heave cannot be dodged.",
      Tone::Warning);
  say(invites_heave(monster), "It is exhausted: now is the time to heave.", Tone::Good);
  say(monster.lured,
      known.view.hero.has_ember ? "It has eyes only for the Ember."
                                : "It has eyes only for your lantern.",
      Tone::Good);
  say(monster.quarrelling, "It is fighting a rival, and not you.", Tone::Good);
  say(monster.hindered,
      known.view.hero.lit ? "Glare hinders its attacks." : "The dark hinders its attacks.",
      Tone::Good);
  say(!monster.lit && known.catalogue.rules[known.view.rules].exhaustion_hinders,
      "It stands in the dark.", Tone::Plain);
  say(monster.wise_to.has(Ruse::Bait), "The lantern will not lure it again.", Tone::Plain);
  say(monster.wise_to.has(Ruse::Tumble), "A tumble will not fool it again.", Tone::Plain);
  // A recording from an older version has no factions in its catalogue.
  if (index_of(monster.side) < known.catalogue.factions.size()) {
    for (const std::string& sentence : known.catalogue.factions[monster.side].about)
      prose.push_back({plain(sentence)});
  }
  return prose;
}

bool invites_heave(const MonsterView& monster) {
  return monster.heave && monster.exhaustion() > 0;
}

bool has_heave_opening(const Knowledge& known) {
  return std::ranges::any_of(known.view.monsters, [&](const MonsterView& monster) {
    return invites_heave(monster) && known.allows(command::Heave{monster.at});
  });
}

std::optional<Command> nearest_heave(const Knowledge& known) {
  for (const MonsterView& monster : known.view.monsters) {
    if (known.allows(command::Heave{monster.at})) return command::Heave{monster.at};
  }
  return std::nullopt;
}

}  // namespace emberdeep::ui
