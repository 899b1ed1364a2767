#include "ui/describe/describe.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "narration/naming.hpp"
#include "pilot/fight.hpp"
#include "ui/describe/build.hpp"
#include "ui/describe/demeanour.hpp"
#include "ui/describe/equip_preview.hpp"
#include "ui/describe/names.hpp"
#include "ui/describe/odds.hpp"
#include "ui/describe/places.hpp"

namespace emberdeep::ui {
namespace {

Prose describe_odds(std::string heading, const Odds& odds, int hp) {
  std::string text = capitalised(odds_text(odds)) + ".";
  if (odds.hit > 0 && odds.most > 0) {
    const int fewest = (hp + odds.most - 1) / odds.most;
    text += fewest <= 1 ? " One hit can kill." : fmt::format(" At least {} hits to kill.", fewest);
  }
  return {{strong(std::move(heading))}, {plain(text)}};
}

Prose describe_ground(const Knowledge& known, const Tile& tile) {
  const Catalogue& catalogue = known.catalogue;
  Prose prose;
  if (tile.fire > 0) prose.push_back({plain(catalogue.fire)});
  if (tile.gas > 0) prose.push_back({plain(catalogue.gas)});
  if (const auto trap = tile.trap()) prose.push_back(about(catalogue.traps[*trap]));
  if (prose.empty() || tile.terrain != Terrain::Floor) {
    prose.push_back(about(catalogue.terrains[tile.terrain]));
  }
  return prose;
}

Prose describe_ally(const Knowledge& known, const MonsterView& ally) {
  Prose prose{{toned("It fights on your side. Walk into it to change places.", Tone::Good)},
              {plain(fmt::format("Health {}/{}, fatigue {}/{}.", ally.hp, ally.max_hp, ally.fatigue,
                                 ally.stamina))},
              {},
              about(known.catalogue.monsters[ally.kind])};
  append(prose, describe_statuses(known, ally.statuses));
  return prose;
}

// Describes a sound, a lantern that was set down or a vault's prize in this cell.
Prose describe_extras(const Knowledge& known, Point at) {
  const View& view = known.view;
  Prose prose;
  if (const Heard* sound = find_by(view.heard, &Heard::at, at)) {
    prose.push_back({toned(sound->still ? "Your wick shows something here that makes no sound: it "
                                          "is asleep, rooted or lying in wait."
                                        : "You hear something awake here, but cannot see what.",
                           Tone::Warning)});
  }
  if (view.hero.lantern_at == at && view.hero.has_ember) {
    prose.push_back(
        {plain("The Ember lies here, and draws off all that you are not fighting. You cannot leave "
               "without it.")});
  } else if (view.hero.lantern_at == at) {
    prose.push_back({plain(fmt::format(
        "Your lantern stands here, {}. It heals you, and can be turned, only in your hand.",
        view.hero.lantern == Lantern::Out ? "out" : name_of(view.hero.flame)))});
  }
  if (const FixtureView* stand = prize_at(view, at); stand != nullptr && stand->prize)
    append(prose, describe_item(known, *stand->prize));
  return prose;
}

// "potion of healing" becomes "healing".
std::string short_kind_name(const std::string& name) {
  const std::size_t of = name.find(" of ");
  return of == std::string::npos ? name : name.substr(of + 4);
}

Prose describe_monster(const Knowledge& known, const MonsterView& monster) {
  Prose prose{
      {plain(fmt::format("{}. Health {}/{}, fatigue {}/{}.", capitalised(name_of(monster.mind)),
                         monster.hp, monster.max_hp, monster.fatigue, monster.stamina))}};
  if (monster.winding_up) {
    prose.push_back(
        {toned(fmt::format("Winding up: {}!", known.catalogue.abilities[*monster.winding_up].name),
               Tone::Warning)});
  }
  append(prose, describe_demeanour(known, monster));
  if (const auto attack = pilot::attack_on(known, monster);
      attack && attack->kind == pilot::Attack::Kind::Spell) {
    const AbilityKind spell = std::get<command::UseAbility>(*attack->command).ability;
    append(prose, describe_odds("You cast " + known.catalogue.abilities[spell].name, attack->odds,
                                monster.hp));
  }
  append(prose, describe_odds("You strike it", monster.odds, monster.hp));
  if (monster.shot) append(prose, describe_odds("You shoot it", *monster.shot, monster.hp));
  if (monster.heave)
    prose.push_back({strong("You heave: "), plain(odds_text(*monster.heave) + ".")});
  append(prose, describe_odds("It strikes you", monster.threat, known.view.hero.hp));
  if (monster.guarded)
    prose.push_back({strong("If you guard: "), plain(odds_text(*monster.guarded) + ".")});
  prose.emplace_back();
  for (const std::string& sentence : known.catalogue.monsters[monster.kind].about)
    prose.push_back({plain(sentence)});
  append(prose, describe_statuses(known, monster.statuses));
  std::string numbers;
  for (const Stat stat : kAll<Stat>) {
    numbers += fmt::format("{} {}  ", uppercase(name_of(stat)), monster.stats[stat]);
  }
  if (monster.might > 0) {
    prose.push_back(
        {plain(fmt::format("This deep, its other attacks deal {} more too.", monster.might))});
  }
  prose.push_back({quiet(numbers)});
  prose.push_back({quiet(fmt::format("Armour {}, speed {}%", monster.armour, monster.speed))});
  return prose;
}

}  // namespace

Line about(const Entry& entry) {
  return {plain(joined(entry.about, " "))};
}

std::vector<std::string> unknown_kinds(const Knowledge& known, Category category) {
  std::vector<std::string> unknown;
  for (const ItemKind kind : known.catalogue.items.kinds()) {
    const ItemEntry& entry = known.catalogue.items[kind];
    const bool found = find_by(known.view.discoveries, &Discovery::kind, kind) != nullptr;
    if (entry.category == category && !found) unknown.push_back(short_kind_name(entry.name));
  }
  return unknown;
}

Prose describe_item(const Knowledge& known, const SeenItem& item, bool in_use) {
  const ItemEntry* entry = known.catalogue.entry(item);
  if (entry == nullptr) {
    return {
        {plain(fmt::format("Not yet identified: {} it to find out what it does.",
                           use_verb(item.category)))},
        {},
        {quiet(fmt::format("It may be {}.", listed(unknown_kinds(known, item.category), "or")))}};
  }
  Prose prose = item.category == Category::Wick ? explained(known.catalogue, *entry, entry->gist)
                                                : Prose{about(*entry)};
  if (item.bonus != 0 && entry->damage.highest() > 0) {
    prose.push_back({plain(
        fmt::format("With its bonus, damage is {}.", entry->damage.plus(item.bonus).text()))});
  } else if (item.bonus != 0 && entry->armour > 0) {
    prose.push_back(
        {plain(fmt::format("With its bonus, armour is {}.", entry->armour + item.bonus))});
  }
  if (const RuneEntry* rune = item.rune ? &known.catalogue.runes[*item.rune] : nullptr)
    append(prose, explained(known.catalogue, *rune, rune->gist));
  append(prose, describe_equip_preview(known, item, in_use));
  return prose;
}

Prose describe_statuses(const Knowledge& known, const Statuses& statuses) {
  Prose prose;
  for (const auto& [kind, turns] : statuses) {
    const StatusEntry& status = known.catalogue.statuses[kind];
    prose.push_back(
        {toned(fmt::format("{}, {}. ", capitalised(status.name), counted(turns, "turn")),
               Tone::Notable),
         plain(joined(status.about, " "))});
  }
  return prose;
}

Prose describe_cell(const Knowledge& known, Point at) {
  const View& view = known.view;
  const Tile& tile = view.map[at];
  if (tile.terrain == Terrain::Unknown && view.monster_at(at) == nullptr) {
    Prose prose = describe_extras(known, at);
    prose.push_back({quiet("You have not seen this place.")});
    return prose;
  }
  Prose prose;
  if (const WindupCell* mark = find_by(view.windups, &WindupCell::at, at)) {
    prose.push_back({toned(fmt::format("An attack lands here in {}!", counted(mark->turns, "turn")),
                           Tone::Bad)});
  }
  if (const MonsterView* monster = view.monster_at(at)) {
    append(prose, describe_monster(known, *monster));
  }
  const MonsterView* ally = view.ally_at(at);
  if (ally != nullptr) append(prose, describe_ally(known, *ally));
  if (at == view.hero.at) append(prose, describe_statuses(known, view.hero.statuses));
  const Prose extras = describe_extras(known, at);
  append(prose, extras);
  bool first =
      view.monster_at(at) == nullptr && ally == nullptr && at != view.hero.at && extras.empty();
  for (const ItemView& lying : view.items) {
    if (lying.at != at) continue;
    if (!first) prose.push_back({strong(capitalised(item_name(lying.item, known.catalogue)))});
    append(prose, describe_item(known, lying.item));
    first = false;
  }
  if (first || tile != Tile{Terrain::Floor}) {
    if (!first) prose.push_back({strong(capitalised(ground_name(known, at)))});
    append(prose, describe_ground(known, tile));
  }
  append(prose, describe_place(known, at));
  if (!view.visible.has(at)) prose.push_back({quiet("As you last saw it.")});
  return prose;
}

}  // namespace emberdeep::ui
