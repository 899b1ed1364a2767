#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "narration/naming.hpp"
#include "ui/describe.hpp"
#include "ui/screens/pages.hpp"
#include "ui/screens/screens.hpp"

namespace emberdeep::ui {
namespace {

void add_section(Prose& prose, const Theme& theme, std::string heading, const Prose& body) {
  if (body.empty()) return;
  if (!prose.empty()) prose.emplace_back();
  prose.push_back({theme.strong(std::move(heading))});
  append(prose, body);
}

Line glossed(const Theme& theme, const std::string& name, const Entry& entry) {
  Line line{theme.toned(capitalised(name) + ". ", Tone::Notable)};
  append(line, about(theme, entry));
  return line;
}

Prose character_summary(const State& state) {
  const View& view = state.view;
  const HeroView& hero = view.hero;
  const Theme& theme = state.theme;
  return {
      {theme.plain(fmt::format("Health {}/{}, fatigue {}/{}, oil {}/{}.", std::max(hero.hp, 0),
                               hero.max_hp, hero.fatigue, hero.stamina, hero.oil, hero.max_oil))},
      {theme.plain(fmt::format("Damage {}, armour {}, speed {}%, light radius {}.",
                               hero.damage.text(), hero.armour, hero.speed, hero.sight))},
      {theme.plain(fmt::format("Score {}, deepest floor {}, {}, {}.", view.score, view.deepest,
                               counted(view.kills, "kill"), counted(hero.gems, "gem")))},
      {theme.quiet(
          fmt::format("Seed {}, {} rules.", view.seed, state.catalogue.rules[view.rules].name))}};
}

}  // namespace

ScreenPtr character_screen(const State& state) {
  const Catalogue& catalogue = state.catalogue;
  const Theme& theme = state.theme;
  const HeroView& hero = state.view.hero;
  Prose stats;
  for (const Stat stat : kAll<Stat>) {
    stats.push_back(
        {theme.toned(fmt::format("{} {:<2}  ", uppercase(name_of(stat)), hero.stats[stat]),
                     Tone::Notable),
         theme.plain(catalogue.stats[stat])});
  }
  Prose abilities;
  for (const AbilityView& known : hero.abilities) {
    const Entry& entry = catalogue.abilities[known.kind];
    abilities.push_back(glossed(theme, entry.name, entry));
  }
  Prose boons;
  for (const BoonKind kind : hero.boons) {
    boons.push_back(glossed(theme, catalogue.boons[kind].name, catalogue.boons[kind]));
  }
  Prose gear;
  for (const PackEntry& carried : state.view.pack) {
    const ItemEntry* entry = catalogue.entry(carried.item);
    if (!carried.equipped || entry == nullptr) continue;
    gear.push_back(glossed(theme, item_label(carried.item, catalogue), *entry));
  }

  Prose text = character_summary(state);
  add_section(text, theme, "Statuses", describe_statuses(state, hero.statuses));
  add_section(text, theme, "Stats", stats);
  add_section(text, theme, "Abilities", abilities);
  add_section(text, theme, "Boons", boons);
  add_section(text, theme, "Gear", gear);
  const std::string& calling = catalogue.classes[hero.hero_class].name;
  return pages_screen(
      {{state.hero_name.empty() ? capitalised(calling) : state.hero_name + " the " + calling,
        text}});
}

ScreenPtr discoveries_screen(const State& state) {
  const Theme& theme = state.theme;
  Prose text;
  for (const Category category : kAll<Category>) {
    if (!has_look(category)) continue;
    Prose body;
    for (const Discovery& discovery : state.view.discoveries) {
      const ItemEntry& entry = state.catalogue.items[discovery.kind];
      if (entry.category != category) continue;
      const std::string& look = state.catalogue.looks[discovery.look].name;
      body.push_back(glossed(theme, fmt::format("{} ({})", entry.name, look), entry));
    }
    const std::vector<std::string> unknown = unknown_kinds(state, category);
    if (!unknown.empty()) body.push_back({theme.quiet("Not yet known: " + listed(unknown) + ".")});
    add_section(text, theme, capitalised(name_of(category)) + "s", body);
  }
  return pages_screen({{"Discoveries", text}});
}

ScreenPtr messages_screen(const State& state) {
  constexpr int kTurnWidth = 7;
  Prose text;
  int last_turn = -1;
  for (const Message& message : state.log.messages()) {
    const Line line{state.theme.toned(folded_text(message), message.tone)};
    for (Line& row : wrap(line, kPageWidth - kTurnWidth)) {
      const bool new_turn = std::exchange(last_turn, message.turn) != message.turn;
      const std::string turn = new_turn ? std::to_string(message.turn) : "";
      row.insert(row.begin(), state.theme.quiet(fmt::format("{:<{}}", turn, kTurnWidth)));
      text.push_back(std::move(row));
    }
  }
  return pages_screen({{"Messages", text}}, OpenAt::End);
}

}  // namespace emberdeep::ui
