#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/describe/build.hpp"
#include "ui/describe/describe.hpp"
#include "ui/scene/icons.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/reference/reference.hpp"

namespace emberdeep::ui {
namespace {

Prose character_summary(const Knowledge& known) {
  const View& view = known.view;
  const HeroView& hero = view.hero;
  return {{plain(fmt::format("Health {}/{}, fatigue {}/{}, oil {}/{}.", std::max(hero.hp, 0),
                             hero.max_hp, hero.fatigue, hero.stamina, hero.oil, hero.max_oil))},
          {plain(fmt::format("Damage {}, armour {}, speed {}%, light radius {}.",
                             hero.damage.text(), hero.armour, hero.speed, hero.sight))},
          {plain(fmt::format("Score {}, deepest floor {}, {}, {}.", view.score, view.deepest,
                             counted(view.kills, "kill"), counted(hero.gems, "gem")))},
          {quiet(fmt::format("Seed {}, {} rules.", view.seed,
                             known.catalogue.rules[view.rules].name))}};
}

}  // namespace

Page character_page(const Knowledge& known, const std::string& hero_name, bool pictured) {
  const Catalogue& catalogue = known.catalogue;
  const HeroView& hero = known.view.hero;
  Prose stats;
  for (const Stat stat : kAll<Stat>) {
    stats.push_back({toned(fmt::format("{} {:<2}  ", uppercase(name_of(stat)), hero.stats[stat]),
                           Tone::Notable),
                     plain(catalogue.stats[stat])});
  }
  Prose abilities;
  for (const AbilityView& ability : hero.abilities) {
    const AbilityEntry& entry = catalogue.abilities[ability.kind];
    const Line line = entry_line(entry.name, entry);
    abilities.push_back(pictured ? illustrated(ability_icon(entry), line) : line);
  }

  Prose text = character_summary(known);
  if (pictured) {
    for (int line = 0; const char* picture : {"health", "fight", "score", "seed"}) {
      text[line] = illustrated(emblem(picture), text[line]);
      ++line;
    }
  }
  add_section(text, "Statuses", describe_statuses(known, hero.statuses));
  if (known.view.route) {
    const RouteEntry& route = catalogue.routes[*known.view.route];
    add_section(text, "This floor",
                {pictured ? illustrated(route_icon(route), entry_line(route.name, route))
                          : entry_line(route.name, route)});
  }
  add_section(text, "Stats", stats);
  add_section(text, "Abilities", abilities);
  text.emplace_back();
  append(text, describe_build(known, pictured));
  const std::string& hero_class = catalogue.classes[hero.hero_class].name;
  return {hero_name.empty() ? capitalised(hero_class) : hero_name + " the " + hero_class, text};
}

Page discoveries_page(const Knowledge& known) {
  Prose text;
  for (const Category category : kAll<Category>) {
    if (!has_look(category)) continue;
    Prose body;
    for (const Discovery& discovery : known.view.discoveries) {
      const ItemEntry& entry = known.catalogue.items[discovery.kind];
      if (entry.category != category) continue;
      const std::string& look = known.catalogue.looks[discovery.look].name;
      body.push_back(entry_line(fmt::format("{} ({})", entry.name, look), entry));
    }
    const std::vector<std::string> unknown = unknown_kinds(known, category);
    if (!unknown.empty()) body.push_back({quiet("Not yet known: " + listed(unknown) + ".")});
    add_section(text, capitalised(name_of(category)) + "s", body);
  }
  return {"Discoveries", text};
}

ScreenPtr messages_screen(const MessageLog& log) {
  Page page{"Messages"};
  int last_turn = -1;
  for (const Message& message : log.messages()) {
    const bool new_turn = std::exchange(last_turn, message.turn) != message.turn;
    page.text.push_back({toned(folded_text(message), message.tone)});
    page.margin.push_back(new_turn ? std::to_string(message.turn) : "");
  }
  return pages_screen({std::move(page)}, OpenAt::End);
}

}  // namespace emberdeep::ui
