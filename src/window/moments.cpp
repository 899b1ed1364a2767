#include "window/moments.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace emberdeep::window {
namespace {

bool takes_ember(const Event& happened) {
  const auto* noted = std::get_if<event::Noted>(&happened);
  return noted != nullptr && noted->what == event::Notice::EmberTaken;
}

}  // namespace

void Moments::follow(const ui::ScreenModel& model, Time now) {
  // A moment that falls due behind another screen, such as a choice of boons, waits for it to
  // close.
  if (!std::holds_alternative<ui::PlayPanel>(model.panel) || !model.hud || !model.map) {
    latest_.reset();
    return;
  }
  const ui::Hud& hud = *model.hud;
  const bool stepped = std::exchange(step_, model.step.serial) != model.step.serial;
  if (stepped && latest_ && latest_->kind == Moment::Kind::Ember) latest_.reset();

  if (std::exchange(visit_, model.map->visit.number) != model.map->visit.number) {
    bosses_met_.clear();
    const std::string floor = fmt::format("Floor {}", hud.depth);
    if (!model.lesson) {
      latest_ = {Moment::Kind::Floor,
                 hud.route.empty() ? hud.act : hud.route,
                 hud.route.empty() ? floor : floor + " \u00b7 " + hud.act,
                 {},
                 {now, milliseconds(2200)}};
    }
  }
  for (const ui::CreatureEntry& creature : hud.creatures) {
    if (!creature.boss || !bosses_met_.insert(creature.label.text).second) continue;
    latest_ = {Moment::Kind::Boss,
               capitalised(creature.label.text),
               fmt::format("bars the way on floor {}", hud.depth),
               creature.icon,
               {now, milliseconds(3000)}};
  }
  if (stepped && std::ranges::any_of(model.step.events, takes_ember)) {
    latest_ = {Moment::Kind::Ember,
               "The Ember is yours",
               "The deep is awake. Run for the way out.",
               {},
               {now, milliseconds(6000)}};
  }
}

std::optional<Moment> Moments::at(Time now) const {
  return latest_ && latest_->interval.covers(now) ? latest_ : std::nullopt;
}

}  // namespace emberdeep::window
