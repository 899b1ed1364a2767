#include "window/sound/cues.hpp"

#include "base/algorithms.hpp"

namespace emberdeep::window {
namespace {

using Cue = std::optional<Sound>;

Cue wound_cue(const Who& who) {
  return who.is_hero() ? Sound::Hurt : Sound::Hit;
}

Cue cue_for(const event::Attacked& attack) {
  if (attack.outcome == Outcome::Hit) return wound_cue(attack.target);
  return attack.outcome == Outcome::Dodge ? Sound::Dodge : Sound::Miss;
}

Cue cue_for(const event::Hurt& hurt) {
  return hurt.ongoing && !hurt.who.is_hero() ? Cue() : wound_cue(hurt.who);
}

Cue cue_for(const event::Befell& befell) {
  if (befell.what == event::Happening::Dies && befell.who.is_hero()) return Sound::Death;
  const bool gone = befell.what == event::Happening::Dies || befell.what == event::Happening::Falls;
  return gone && !befell.who.is_hero() ? Sound::Kill : Cue();
}

Cue cue_for(const event::ItemHandled& handled) {
  if (handled.what == event::Handling::PickedUp) return Sound::Pickup;
  if (handled.what != event::Handling::Used) return {};
  if (handled.item.category == Category::Potion) return Sound::Potion;
  return has_look(handled.item.category) ? Sound::Spell : Cue();
}

Cue cue_for(const event::AbilityUsed& used) {
  return used.winding_up ? Cue() : Sound::Spell;
}

Cue cue_for(const event::Arrived& arrived) {
  return arrived.by == event::Passage::Start ? Cue() : Sound::Stairs;
}

Cue cue_for(const event::Noted& noted) {
  using enum event::Notice;
  if (noted.what == DoorOpened || noted.what == DoorClosed) return Sound::Door;
  return noted.what == Escaped ? Sound::Victory : Cue();
}

Cue cue_for(const event::Traded& /*trade*/) {
  return Sound::Spell;
}

Cue cue_for(const event::VaultChanged& change) {
  return change.what == event::VaultNews::Opened ? Sound::Door : Cue();
}

Cue cue_for(const auto& /*silent*/) {
  return {};
}

}  // namespace

EnumSet<Sound> sounds_of(const ui::LastStep& step) {
  EnumSet<Sound> sounds;
  for (const Event& happened : step.events) {
    if (const Cue cue = match(happened, [](const auto& held) { return cue_for(held); })) {
      sounds.add(*cue);
    }
  }
  if (step.alarming && !sounds.has(Sound::Death)) sounds.add(Sound::LowHealth);
  return sounds;
}

}  // namespace emberdeep::window
