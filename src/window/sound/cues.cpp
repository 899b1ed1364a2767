#include "window/sound/cues.hpp"

#include <cmath>
#include <optional>
#include <variant>

#include "base/algorithms.hpp"

namespace emberdeep::window {
namespace {

using music::Sound;

// Turns each event into the sound that it makes, if any.
struct EventSounds {
  using Heard = std::optional<music::Cue>;

  std::optional<Point> hero;
  Flame flame{};

  static Heard here(Sound sound) { return music::Cue{sound}; }

  // The next cell is already well to one side, and nothing is ever in one ear alone.
  Heard from(const Who& who, Sound sound) const {
    if (!hero || !who.kind || who.is_hero()) return here(sound);
    const auto across = static_cast<float>(who.at.x - hero->x);
    return music::Cue{sound, 0.95F * across / (std::abs(across) + 1.5F)};
  }

  Heard wound(const Who& who) const { return from(who, who.is_hero() ? Sound::Hurt : Sound::Hit); }

  Heard turned_to(Flame now) const {
    return here(now > flame || now == Flame::High ? Sound::FlameUp : Sound::FlameDown);
  }

  Heard operator()(const event::Attacked& attack) const {
    const Sound blow = attack.target.is_hero() ? Sound::Hurt : Sound::Hit;
    const Sound failed = attack.outcome == Outcome::Dodge ? Sound::Dodge : Sound::Miss;
    // A blow at the hero is heard from the side that it comes from.
    return from(attack.target.is_hero() ? attack.by : attack.target,
                attack.outcome == Outcome::Hit ? blow : failed);
  }

  Heard operator()(const event::Hurt& hurt) const {
    return hurt.ongoing && !hurt.who.is_hero() ? Heard() : wound(hurt.who);
  }

  Heard operator()(const event::Befell& befell) const {
    using enum event::Happening;
    if (befell.who.is_hero()) return befell.what == Dies ? here(Sound::Death) : Heard();
    if (befell.what == Readies) return from(befell.who, Sound::WindUp);
    return befell.what == Dies || befell.what == Falls ? from(befell.who, Sound::Kill) : Heard();
  }

  Heard operator()(const event::AbilityUsed& used) const {
    return from(used.who, used.winding_up ? Sound::WindUp : Sound::Spell);
  }

  Heard operator()(const event::Moved& moved) const {
    return moved.who.is_hero() && moved.motion == event::Motion::Walk ? here(Sound::Step) : Heard();
  }

  Heard operator()(const event::ItemHandled& handled) const {
    if (handled.what == event::Handling::PickedUp) return here(Sound::Pickup);
    if (handled.what != event::Handling::Used) return {};
    if (handled.item.category == Category::Potion) return here(Sound::Potion);
    return has_look(handled.item.category) ? here(Sound::Spell) : Heard();
  }

  Heard operator()(const event::Arrived& arrived) const {
    return arrived.by == event::Passage::Start ? Heard() : here(Sound::Stairs);
  }

  Heard operator()(const event::Noted& noted) const {
    using enum event::Notice;
    switch (noted.what) {
      case DoorOpened:
      case DoorClosed:
        return here(Sound::Door);
      case LanternShuttered:
      case LanternDoused:
      case LanternSnuffed:
        return turned_to(Flame::Shuttered);
      case FlameLow:
        return turned_to(Flame::Low);
      case LanternOpened:
        return turned_to(Flame::Open);
      case FlameHigh:
        return turned_to(Flame::High);
      case EmberTaken:
        return here(Sound::Ember);
      case Escaped:
        return here(Sound::Victory);
      default:
        return {};
    }
  }

  Heard operator()(const event::BoonTaken& /*boon*/) const { return here(Sound::Boon); }
  Heard operator()(const event::Traded& /*trade*/) const { return here(Sound::Spell); }

  Heard operator()(const event::VaultChanged& change) const {
    return change.what == event::VaultNews::Opened ? here(Sound::Door) : Heard();
  }

  Heard operator()(const auto& /*silent*/) const { return {}; }
};

music::Occasion occasion_of(ui::Atmosphere::Stage stage) {
  using enum ui::Atmosphere::Stage;
  switch (stage) {
    case Title:
      return music::Occasion::Title;
    case Floor:
      return music::Occasion::Floor;
    case Boss:
      return music::Occasion::Boss;
    case Escape:
      return music::Occasion::Escape;
    case Victory:
      return music::Occasion::Victory;
    case Death:
      return music::Occasion::Death;
  }
  return {};
}

}  // namespace

std::vector<music::Cue> cues_of(const ui::ScreenModel& model, Flame flame) {
  const EventSounds sounds{model.map ? std::optional(model.map->hero) : std::nullopt, flame};
  std::vector<music::Cue> cues;
  for (const Event& happened : model.step.events) {
    const EventSounds::Heard cue = std::visit(sounds, happened);
    if (cue && !contains(cues, *cue)) cues.push_back(*cue);
  }
  if (model.step.alarming && !contains(cues, music::Cue{Sound::Death})) {
    cues.push_back({Sound::LowHealth});
  }
  return cues;
}

music::Situation situation_in(const ui::Atmosphere& atmosphere) {
  return {.occasion = occasion_of(atmosphere.stage),
          .act_id = atmosphere.act_id,
          .boss_id = atmosphere.boss_id,
          .ending_id = atmosphere.ending_id,
          .mood = {atmosphere.flame, atmosphere.hunted}};
}

}  // namespace emberdeep::window
