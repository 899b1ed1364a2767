#include "ui/describe/boss_card.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "pilot/fight.hpp"
#include "ui/describe/demeanour.hpp"
#include "ui/describe/names.hpp"
#include "ui/describe/odds.hpp"

namespace emberdeep::ui {
namespace {

// What is out of the usual about it now. Empty if nothing is.
Prose boss_notes(const Catalogue& catalogue, const MonsterView& boss) {
  std::vector<std::string> notes;
  if (boss.winding_up) notes.push_back("winding up: " + catalogue.abilities[*boss.winding_up].name);
  for (const Span& note : demeanour_of(boss)) notes.push_back(note.text);
  for (const auto& [kind, turns] : boss.statuses) notes.push_back(catalogue.statuses[kind].name);
  if (boss.speed != 100) notes.push_back(fmt::format("speed {}%", boss.speed));
  if (notes.empty()) return {};
  return {{toned(capitalised(joined(notes, ", ")) + ".", Tone::Warning)}};
}

Prose boss_odds(const Knowledge& known, const MonsterView& boss) {
  Line yours{strong("You")};
  const auto add = [](Line& line, std::string_view verb, const std::optional<Odds>& odds) {
    if (!odds) return;
    line.push_back(plain(fmt::format("{} {} {} for {}", line.size() > 1 ? "," : "", verb,
                                     percentage(odds->hit), damage_text(*odds))));
  };
  const std::optional<pilot::Attack> attack = pilot::attack_on(known, boss);
  if (attack && attack->kind == pilot::Attack::Kind::Spell) add(yours, "cast", attack->odds);
  add(yours, "hit", boss.odds);
  add(yours, "shoot", boss.shot);
  add(yours, "heave", boss.heave);
  yours.push_back(plain("."));
  Line its{strong("It")};
  add(its, "hits", boss.threat);
  if (boss.guarded) its.push_back(plain(", or " + percentage(boss.guarded->hit) + " if you guard"));
  its.push_back(
      plain(boss.might > 0 ? fmt::format(". Its tricks deal {} more.", boss.might) : "."));
  return {yours, its};
}

// A sentence that opens with an ability's name gets its own paragraph. The rest share one.
Prose boss_tricks(const Catalogue& catalogue, const MonsterEntry& entry) {
  Prose text;
  bool runs_on = false;
  for (const std::string& sentence : entry.about) {
    const std::string opening = sentence.substr(0, sentence.find(". "));
    const auto heading = [](const AbilityEntry& ability) { return capitalised(ability.name); };
    const bool is_ability =
        opening != sentence && find_by(catalogue.abilities, heading, opening) != nullptr;
    if (is_ability) {
      text.push_back(
          {toned(opening + ".", Tone::Notable), plain(sentence.substr(opening.size() + 1))});
    } else if (runs_on) {
      text.back().push_back(plain(" " + sentence));
    } else {
      text.push_back({plain(sentence)});
    }
    runs_on = !is_ability;
  }
  return text;
}

}  // namespace

Card boss_card(const Knowledge& known, const MonsterView& boss) {
  Card card{
      fmt::format("{}: {}, health {}/{}, fatigue {}/{}", capitalised(cell_name(known, boss.at)),
                  name_of(boss.mind), boss.hp, boss.max_hp, boss.fatigue, boss.stamina),
      boss_notes(known.catalogue, boss)};
  append(card.text, boss_odds(known, boss));
  card.text.emplace_back();
  append(card.text, boss_tricks(known.catalogue, known.catalogue.monsters[boss.kind]));
  return card;
}

}  // namespace emberdeep::ui
