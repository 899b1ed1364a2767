#include "ui/describe/warnings.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/nouns.hpp"
#include "base/text.hpp"
#include "ui/describe/ember.hpp"
#include "ui/describe/places.hpp"

namespace emberdeep::ui {
namespace {

// The most dangerous hazard that passes the test, or null. A tie goes to the one met first.
const Hazard* worst_of(const Forecast& forecast, auto is_wanted) {
  const Hazard* worst = nullptr;
  for (const Hazard& hazard : forecast.hazards) {
    if (is_wanted(hazard) && (worst == nullptr || hazard.danger > worst->danger)) worst = &hazard;
  }
  return worst;
}

const Hazard* worst_of(const Forecast& forecast) {
  return worst_of(forecast, [](const Hazard& /*any*/) { return true; });
}

std::string entry_question(const Catalogue& catalogue, const Hazard& hazard, bool douses) {
  const std::string name = hazard_name(catalogue, hazard);
  if (hazard.source == HazardSource::Windup) return "Step where an attack is about to land?";
  if (hazard.source == HazardSource::Fixture)
    return fmt::format("Touch {}? It may do you harm.", name);
  if (hazard.source == HazardSource::Trap) return fmt::format("Step onto {}?", name);
  if (hazard.danger == Danger::Fall)
    return fmt::format("Jump into {}? You will fall, and be hurt.", name);
  if (douses && !hazard.is_lasting())
    return fmt::format("Wade in? {} will put out your lantern.", capitalised(name));
  return fmt::format("Step into {}?", name);
}

std::string stumble_question(const Knowledge& known, const Hazard& hazard) {
  std::string_view unsteady = "unsteady";
  for (const auto& [kind, turns] : known.view.hero.statuses) {
    if (known.catalogue.statuses[kind].stumbles) unsteady = known.catalogue.statuses[kind].name;
  }
  return fmt::format("You are {}, and may stumble into {}. Move anyway?", unsteady,
                     hazard_name(known.catalogue, hazard));
}

std::string step_question(const Knowledge& known, const Forecast& forecast, Point to) {
  const Catalogue& catalogue = known.catalogue;
  const TileMap& map = known.view.map;
  if (forecast.topples && !map.is(to, Layer::Walkable))
    return fmt::format("Topple {}, and spill its fire?",
                       definite(catalogue.terrains[map.terrain(to)]));
  // The trap is named before the fire or the pit that it would make.
  const Hazard* entered =
      worst_of(forecast, [&](const Hazard& it) { return it.at == to && it.trap; });
  if (entered == nullptr)
    entered = worst_of(forecast, [&](const Hazard& it) { return it.at == to; });
  // Ground may carry the hero past the cell stepped to, as ice does. Only a hazard there of another
  // kind is worth a mention.
  const Hazard* beyond = worst_of(forecast, [&](const Hazard& it) {
    return it.at != to &&
           (entered == nullptr || it.source != entered->source || it.terrain != entered->terrain);
  });

  if (forecast.stumbles && beyond != nullptr) return stumble_question(known, *worst_of(forecast));
  if (entered == nullptr)
    return fmt::format("{} there? {}", known.view.monster_at(to) != nullptr ? "Strike" : "Step",
                       risk_of(known, forecast));
  std::string question = entry_question(catalogue, *entered, forecast.douses);
  const bool is_carried = !forecast.ends.empty() && !contains(forecast.ends, to);
  if (beyond != nullptr)
    question += fmt::format(" You may end up in {}.", hazard_name(catalogue, *beyond));
  else if (is_carried && !forecast.leaves_floor && !entered->trap)
    question += " It will carry you on.";
  return question;
}

// The question to ask before a command that wins the run.
std::string ending_question(const Knowledge& known, const Command& command) {
  if (const auto* touch = std::get_if<command::Interact>(&command))
    return capitalised(use_text(known.catalogue.terrains[known.view.map.terrain(touch->target)])) +
           "?";
  return std::holds_alternative<command::ThrowEmber>(command)
             ? "Throw the Ember out, and stay behind?"
             : "Leave with the Ember?";
}

std::string risk_question(const Knowledge& known, const Command& command,
                          const Forecast& forecast) {
  if (const auto* move = std::get_if<command::Move>(&command); move != nullptr && !forecast.strands)
    return step_question(known, forecast, known.view.hero.at + offset(move->direction));
  if (forecast.stumbles && !forecast.hazards.empty())
    return stumble_question(known, *worst_of(forecast));
  return risk_of(known, forecast) + " Go ahead?";
}

bool gives_up_keystones(const Knowledge& known, const Command& command) {
  return known.view.keystones_await && std::holds_alternative<command::Descend>(command) &&
         known.allows(command);
}

}  // namespace

std::string hazard_name(const Catalogue& catalogue, const Hazard& hazard) {
  if (hazard.source == HazardSource::Windup) return "the way of an attack";
  if (hazard.trap) return definite(catalogue.traps[*hazard.trap]);
  if (hazard.terrain) return definite(catalogue.terrains[*hazard.terrain]);
  return fmt::format("the {}", name_of(hazard.source));
}

std::optional<std::string> warning_for(const Knowledge& known, const Command& command) {
  if (gives_up_keystones(known, command))
    return "This floor's boss still guards a choice of keystones. Go down, and give them up for "
           "good?";
  const Forecast forecast = known.queries.forecast(command);
  if (forecast.ending)
    return ending_question(known, command) + " " +
           ending_note(known.catalogue.endings[*forecast.ending]);
  if (!forecast.is_risky()) return std::nullopt;
  const bool forfeits = known.view.keystones_await && forecast.leaves_floor;
  return risk_question(known, command, forecast) +
         (forfeits ? " A fall gives up this floor's keystones." : "");
}

bool is_irrevocable(const Knowledge& known, const Command& command) {
  return gives_up_keystones(known, command) ||
         (known.view.hero.has_ember && known.queries.forecast(command).ending);
}

std::string risk_of(const Knowledge& known, const Forecast& forecast) {
  if (forecast.backfires) {
    for (const Impact& impact : forecast.targets) {
      const MonsterView* foe = find_by(known.view.monsters, &MonsterView::id, impact.id);
      if (foe != nullptr && impact.killed && known.catalogue.monsters[foe->kind].bursts)
        return capitalised(definite(known.catalogue.monsters[foe->kind])) +
               " bursts as it dies. You would be caught in it too.";
    }
    return "You would be caught in it too.";
  }
  if (forecast.strands) {
    return fmt::format("You would not get clear of {} in time.",
                       hazard_name(known.catalogue, *worst_of(forecast)));
  }
  if (const Hazard* worst = worst_of(forecast))
    return fmt::format("You may end up in {}.", hazard_name(known.catalogue, *worst));
  return forecast.topples ? "You may spill a fire." : "";
}

}  // namespace emberdeep::ui
