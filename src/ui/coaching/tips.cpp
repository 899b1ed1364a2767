#include "ui/coaching/tips.hpp"

#include "base/algorithms.hpp"
#include "pilot/routes.hpp"
#include "ui/coaching/coaching.hpp"
#include "ui/describe/demeanour.hpp"
#include "ui/describe/places.hpp"

namespace emberdeep::ui {
namespace {

// In the order of Tip.
constexpr EnumMap<Tip, std::string_view> kTipTexts{words(
    "a great attack marks where it will land. Step clear in time, and it misses.",
    "fleeing is no shame. A potion, a scroll or the stairs may save you.",
    "its heave cannot be dodged, and breaks the exhausted. Keep your breath, or wait to regain it.",
    "that foe is exhausted. {Press} {heave} to break it, before it gets its breath back.",
    "while exhausted you fight worse and have no abilities. Enemies tire too.",
    "{press} {character} to learn what has come over you, and for how long.",
    "{press} {examine} for an enemy's odds and tricks, and {fight} to fight the nearest.",
    "in the dark you hear what is awake nearby. It may not have noticed you.",
    "a vault gives one prize for a puzzle. {Press} {vault} for what it asks, and where.",
    "oil is money, too. {Press} {interact} to go and trade at the shrine: it goes cold once you go "
    "down.",
    "a sleeper cannot dodge. {Press} {flame_down} to dim your light, and creep up or past.",
    "{press} {ability} for your class's own move. It costs fatigue, and no more.",
    "oil is short. {Press} {flame_down} for a flame that burns less. Each new floor has more.",
    "{press} {rest} to rest until you are well. It costs oil.",
    "use an unknown item to learn its kind, best in a quiet moment. {Press} {pack}.",
    "gear does nothing until you equip it. {Press} {pack}.",
    "hazards harm monsters too. {Press} {examine} to learn what one does.",
    "{press} {descend} to go to the stairs. Kills earn nothing; each new floor brings a boon.",
    "{press} {roam} to explore, fight what is slight and rest, until there is something to "
    "decide.")};

bool sees_hazard(const Knowledge& known) {
  const View& view = known.view;
  bool found = false;
  Rect{view.hero.at.x, view.hero.at.y, 1, 1}.grown(2).for_each([&](Point at) {
    found =
        found || (view.visible.has(at) && !known.queries.hazards(at, Protection::Lasting).empty());
  });
  return found;
}

bool is_apt(Tip tip, const Knowledge& known) {
  const View& view = known.view;
  const HeroView& hero = view.hero;
  const auto sees = [&](Mind mind) {
    return find_by(view.monsters, &MonsterView::mind, mind) != nullptr;
  };
  const auto carries = [&](auto is_such) { return std::ranges::any_of(view.pack, is_such); };
  const bool calm = view.monsters.empty();
  switch (tip) {
    case Tip::Marks:
      return pilot::is_marked(view, hero.at);
    case Tip::Wounds:
      return is_badly_hurt(hero) && !calm;
    case Tip::Heave:
      return std::ranges::any_of(view.monsters, [](const MonsterView& monster) {
        return monster.stances.has(Stance::Heaving);
      });
    case Tip::SpentFoe:
      return has_heave_opening(known);
    case Tip::Sound:
      return find_by(view.heard, &Heard::still, false) != nullptr;
    case Tip::Vault:
      return vault_at_hand(view) != nullptr;
    case Tip::Shrine:
      return shrine_in(view) != nullptr;
    case Tip::Exhaustion:
      return hero.exhaustion() > 0 && known.catalogue.rules[view.rules].exhaustion_hinders;
    case Tip::Status:
      return hero.statuses != Statuses{};
    case Tip::Enemy:
      return !calm;
    case Tip::Sleeper:
      return sees(Mind::Asleep) && !sees(Mind::Hunting) && hero.flame >= Flame::Open &&
             !hero.has_ember;
    case Tip::Ability:
      return sees(Mind::Hunting) && !hero.abilities.empty();
    case Tip::Oil:
      return all_oil(hero) < 2 * known.catalogue.low_oil && !hero.has_ember;
    case Tip::Rest:
      return calm && hero.mending && hero.hp * 4 < hero.max_hp * 3;
    case Tip::UnknownItem:
      return calm && carries([](const PackEntry& carried) { return !carried.item.kind; });
    case Tip::Gear:
      return calm && carries([](const PackEntry& carried) {
               return !carried.equipped && equipment_slots(carried.item.category) > 0;
             });
    case Tip::Hazard:
      return calm && sees_hazard(known);
    case Tip::Stairs:
      return calm && view.map.find(Terrain::StairsDown);
    case Tip::Roam:
      return calm && view.kills >= 3;
  }
  return false;
}

}  // namespace

std::optional<Tip> next_tip(const Knowledge& known, EnumSet<Tip> given) {
  if (!known.free_to_act()) return std::nullopt;
  for (const Tip tip : kAll<Tip>) {
    if (!given.has(tip) && is_apt(tip, known)) return tip;
  }
  return std::nullopt;
}

std::string tip_text(Tip tip, const Wording& wording) {
  return "Hint: " + words_of(with_keys(wording, kTipTexts[tip]));
}

}  // namespace emberdeep::ui
