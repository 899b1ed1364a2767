#include "reader/reports.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "pilot/fight.hpp"
#include "ui/describe/describe.hpp"
#include "ui/describe/names.hpp"
#include "ui/describe/odds.hpp"
#include "ui/describe/places.hpp"

namespace emberdeep::reader {
namespace {

std::string light_report(const Knowledge& known) {
  const HeroView& hero = known.view.hero;
  std::string text = fmt::format("Oil {} of {}", hero.oil, hero.max_oil);
  text += hero.has_ember ? "."
                         : fmt::format(", lantern {}.",
                                       hero.lantern == Lantern::Out ? "out" : name_of(hero.flame));
  if (hero.purse > hero.oil) text += fmt::format(" {} more in flasks.", hero.purse - hero.oil);
  if (hero.purse <= known.catalogue.low_oil) text += " Your oil is low.";
  if (hero.lantern_at)
    text += fmt::format(" The {} is down, {}.", hero.has_ember ? "Ember" : "lantern",
                        ui::position(known.view, *hero.lantern_at));
  return hero.lit ? text : text + " You are unlit.";
}

}  // namespace

std::string chance_report(const Odds& odds, ui::Manner manner) {
  const std::string least =
      manner == ui::Manner::Full ? fmt::format("{} to ", odds.least) : "up to ";
  return fmt::format("{} for {}{}", ui::percentage(odds.hit), odds.least == odds.most ? "" : least,
                     odds.most);
}

std::string odds_report(const Knowledge& known, const MonsterView& monster, ui::Manner manner) {
  const auto chance = [&](const Odds& odds) { return chance_report(odds, manner); };
  const std::optional<pilot::Attack> attack = pilot::attack_on(known, monster);
  std::string yours = "You have no attack from here.";
  if (attack) {
    constexpr auto kHits = words("You hit", "Your shot hits", "Your spell hits");
    yours =
        fmt::format("{} {}.", kHits[static_cast<std::size_t>(attack->kind)], chance(attack->odds));
  }
  return yours + (monster.threat.hit > 0 ? fmt::format(" It hits {}.", chance(monster.threat))
                                         : " It strikes no blow.");
}

std::string health_report(const HeroView& hero) {
  return fmt::format("Health {} of {}.", std::max(0, hero.hp), hero.max_hp);
}

std::string fatigue_report(const HeroView& hero) {
  return fmt::format("Fatigue {} of {}.", hero.fatigue, hero.stamina);
}

Lines status_report(const Knowledge& known) {
  const View& view = known.view;
  const HeroView& hero = view.hero;
  Lines lines{health_report(hero) + " " + fatigue_report(hero) +
                  (hero.exhaustion() > 0 ? " Exhausted." : ""),
              light_report(known),
              fmt::format("Floor {}, turn {}.{}", view.depth, view.turn,
                          hero.has_ember && !hero.lantern_at ? " You carry the Ember." : "")};
  if (view.route) lines.push_back(ui::route_label(known.catalogue.routes[*view.route]));
  append(lines, read_out(ui::describe_statuses(known, hero.statuses)));

  return lines;
}

}  // namespace emberdeep::reader
