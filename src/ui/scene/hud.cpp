// Turns the hero's View into what stands round the map: meters, the creatures in view and the log.

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "pilot/fight.hpp"
#include "pilot/routes.hpp"
#include "ui/describe/demeanour.hpp"
#include "ui/describe/odds.hpp"
#include "ui/describe/places.hpp"
#include "ui/scene/icons.hpp"
#include "ui/scene/landmarks.hpp"
#include "ui/scene/scene.hpp"

namespace emberdeep::ui {
namespace {

using Fill = Meter::Fill;

// The lantern holds far more than a hero ever has, so the bar is full at a few floors' worth.
Meter oil_meter(const Catalogue& catalogue, const HeroView& hero) {
  constexpr int kFloorsWorth = 3;
  const int oil = all_oil(hero);
  const bool low = oil <= catalogue.low_oil;
  const int plenty = catalogue.floor_oil > 0 ? kFloorsWorth * catalogue.floor_oil : hero.max_oil;
  return {low ? "Oil LOW" : "Oil",
          oil > hero.oil ? fmt::format("{}+{}", hero.oil, oil - hero.oil) : std::to_string(oil),
          oil, std::min(plenty, hero.max_oil), low ? Fill::Danger : Fill::Oil};
}

Span flame_label(const HeroView& hero) {
  if (hero.has_ember)
    return hero.lantern_at ? toned("The Ember is down", Tone::Warning)
                           : strong("You carry the Ember");
  const bool is_dry = hero.lantern == Lantern::Open && hero.oil == 0;
  const bool out = hero.lantern == Lantern::Out || is_dry;
  const std::string text = fmt::format("{} {}", hero.lantern_at ? "Set down," : "Flame",
                                       out ? "OUT" : name_of(flame_of(hero)));
  if (out) return toned(text, Tone::Warning);
  return toned(text, flame_of(hero) == Flame::High ? Tone::Notable : Tone::Plain);
}

std::optional<VaultNotes> vault_notes(const Knowledge& known) {
  const VaultView* vault = vault_at_hand(known.view);
  if (vault == nullptr) return std::nullopt;
  const VaultEntry& entry = known.catalogue.vaults[vault->kind];
  VaultNotes notes{capitalised(entry.name), {}, entry.about.empty() ? "" : entry.about.front()};
  for (const NextStep& wanted : next_steps(known.catalogue, *vault))
    notes.tasks.push_back(
        {quiet(notes.tasks.empty() ? "" : "or: "), toned(wanted.text, Tone::Notable)});
  return notes;
}

std::vector<Meter> hero_meters(const Catalogue& catalogue, const HeroView& hero) {
  const bool low = is_badly_hurt(hero);
  return {{low ? "Health LOW" : "Health", fmt::format("{}/{}", std::max(hero.hp, 0), hero.max_hp),
           hero.hp, hero.max_hp, low ? Fill::Danger : Fill::Health},
          {"Fatigue", fmt::format("{}/{}", hero.fatigue, hero.stamina), hero.fatigue, hero.stamina,
           hero.exhaustion() > 0 ? Fill::Danger : Fill::Fatigue},
          oil_meter(catalogue, hero)};
}

Line stats_line(const Stats& stats) {
  Line line;
  for (const Stat stat : kAll<Stat>) {
    line.push_back(quiet((line.empty() ? "" : " ") + uppercase(name_of(stat)) + " "));
    line.push_back(plain(std::to_string(stats[stat])));
  }
  return line;
}

Line conditions_line(const Catalogue& catalogue, const Vitals& vitals) {
  Line line;
  const auto add = [&](std::string_view name, int number, Tone tone) {
    line.push_back(toned(fmt::format("{}{}({})", line.empty() ? "" : " ", name, number), tone));
  };
  if (vitals.exhaustion() > 0) add("exhausted", vitals.exhaustion(), Tone::Warning);
  for (const auto& [kind, turns] : vitals.statuses) {
    const StatusEntry& status = catalogue.statuses[kind];
    add(status.name, turns, status.helpful ? Tone::Good : Tone::Warning);
  }
  return line;
}

// The odds of what auto-fight would do to it.
std::string attack_label(const Knowledge& known, const MonsterView& monster) {
  const std::optional<pilot::Attack> attack = pilot::attack_on(known, monster);
  if (attack && attack->kind == pilot::Attack::Kind::Blow && attack->command && monster.heave) {
    const std::optional<Command> better = pilot::breath_move(known, monster);
    if (better && std::holds_alternative<command::Heave>(*better))
      return "heave " + percentage(monster.heave->hit);
  }
  return attack ? fmt::format("{} {}", attack_verb(*attack), percentage(attack->odds.hit))
                : "no attack";
}

Line enemy_conditions(const Catalogue& catalogue, const MonsterView& monster) {
  Line line = conditions_line(catalogue, monster);
  std::vector<Span> notes = demeanour_of(monster);
  if (invites_heave(monster)) {
    notes.push_back(toned(
        fmt::format("heave deals {}-{}", monster.heave->least, monster.heave->most), Tone::Good));
  }
  for (Span& note : notes) {
    if (!line.empty()) line.push_back(quiet(", "));
    line.push_back(std::move(note));
  }
  return line;
}

CreatureEntry enemy_entry(const Knowledge& known, const MonsterView& monster) {
  const Catalogue& catalogue = known.catalogue;
  const Tone tone = monster.mind == Mind::Hunting ? Tone::Warning : Tone::Quiet;
  return {
      {monster.at, monster_icon(catalogue, monster), plain(catalogue.monsters[monster.kind].name)},
      monster.winding_up ? toned("winds up", Tone::Bad)
                         : toned(std::string(name_of(monster.mind)), tone),
      {fmt::format("{}/{}", monster.hp, monster.max_hp), attack_label(known, monster), monster.hp,
       monster.max_hp, Fill::Danger},
      enemy_conditions(catalogue, monster),
      catalogue.monsters[monster.kind].boss};
}

CreatureEntry ally_entry(const Catalogue& catalogue, const MonsterView& ally) {
  return {{ally.at, ally_icon(catalogue, ally), plain(catalogue.monsters[ally.kind].name)},
          toned("ally", Tone::Good),
          {fmt::format("{}/{}", ally.hp, ally.max_hp), "", ally.hp, ally.max_hp, Fill::Health},
          conditions_line(catalogue, ally)};
}

std::optional<Landmark> marks_entry(const View& view) {
  if (view.windups.empty()) return std::nullopt;
  const bool underfoot = pilot::is_marked(view, view.hero.at);
  return Landmark{underfoot ? view.hero.at : view.windups.front().at, mark_icon(),
                  toned(underfoot ? "YOU ARE MARKED: move" : "attack lands here", Tone::Bad)};
}

// Works backwards from the last message, so that a long log costs no more than a short one.
void add_log(Hud& hud, const MessageLog& log) {
  constexpr int kMostParagraphs = 16;
  const std::vector<Message>& messages = log.messages();
  const int first_fresh = count_of(messages) - log.fresh();
  const auto starts_paragraph = [&](int i) {
    return i == 0 || i == first_fresh || messages[i].turn != messages[i - 1].turn;
  };
  int first = count_of(messages);
  for (int paragraphs = 0; first > 0 && paragraphs < kMostParagraphs;) {
    if (starts_paragraph(--first)) ++paragraphs;
  }
  for (int i = first; i < count_of(messages); ++i) {
    const bool fresh = i >= first_fresh;
    Prose& prose = fresh ? hud.news : hud.history;
    if (starts_paragraph(i)) prose.emplace_back();
    const std::string gap = prose.back().empty() ? "" : " ";
    prose.back().push_back(toned(gap + folded_text(messages[i]), messages[i].tone));
  }
}

}  // namespace

Hud hud_of(const Knowledge& known, const std::string& hero_name, const MessageLog& log) {
  const Catalogue& catalogue = known.catalogue;
  const View& view = known.view;
  const HeroView& hero = view.hero;
  Hud hud{
      .name = hero_name.empty() ? capitalised(catalogue.classes[hero.hero_class].name) : hero_name,
      .act = capitalised(catalogue.acts[view.act].name),
      .route = view.route ? capitalised(catalogue.routes[*view.route].name) : "",
      .turn = view.turn,
      .depth = view.depth,
      .meters = hero_meters(catalogue, hero),
      .flame = flame_label(hero),
      .unlit = !hero.lit,
      .stats = stats_line(hero.stats),
      .conditions = conditions_line(catalogue, hero),
      .marks = marks_entry(view),
      .vault = vault_notes(known),
      .landmarks = sounds(view)};
  append(hud.landmarks, landmarks(known, Scope::InView));
  for (const MonsterView& monster : view.monsters)
    hud.creatures.push_back(enemy_entry(known, monster));
  for (const MonsterView& ally : view.allies) hud.creatures.push_back(ally_entry(catalogue, ally));
  add_log(hud, log);
  return hud;
}

}  // namespace emberdeep::ui
