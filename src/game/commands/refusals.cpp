#include <fmt/format.h>

#include "game/combat/status.hpp"
#include "game/commands/commands.hpp"
#include "game/effects/powers.hpp"
#include "game/items/pack.hpp"
#include "game/light/oil.hpp"

namespace emberdeep {

Failure check_able(const World& world, Activity activity) {
  if (world.hero.can(activity)) return std::nullopt;
  const auto refuse = [](std::string words) {
    return coded_error(Refusal::Forbidden, std::move(words));
  };
  const std::optional<std::string> cause = status_forbidding(world, world.hero, activity);
  if (!cause) return refuse("That is the price of a boon or of your gear: you have given it up.");

  const std::string& status = *cause;
  switch (activity) {
    case Activity::Guard:
    case Activity::Heave:
      return refuse(fmt::format("You cannot {} while {}.", name_of(activity), status));
    case Activity::Step:
      return refuse(fmt::format("You are {} fast.", status));
    case Activity::Melee:
      return refuse(fmt::format("You are too {} to attack.", status));
    case Activity::Reach:
      return refuse(fmt::format("You are too {} to strike so far.", status));
    case Activity::Shoot:
      return refuse(fmt::format("You cannot shoot while {}.", status));
    case Activity::Abilities:
      return refuse(fmt::format("You cannot use abilities while {}.", status));
    case Activity::Read:
      return refuse(fmt::format("You cannot read while {}.", status));
    default:
      return refuse(fmt::format("You are {}, and can only wait.", status));
  }
}

Failure check_price(const World& world, const Power& power) {
  const int price = oil_price(*world.content, power);
  if (price <= world.inventory.oil) return std::nullopt;
  return coded_error(Refusal::NoOil, fmt::format("That costs {} oil, and the lantern holds {}.",
                                                 price, world.inventory.oil));
}

Failure check_purse(const World& world, int price) {
  if (price == 0) return std::nullopt;
  if (Failure failure = check_lantern_in_hand(world)) return failure;
  if (price <= purse_of(world)) return std::nullopt;
  return coded_error(Refusal::NoOil,
                     fmt::format("That costs {} oil, and you have {}.", price, purse_of(world)));
}

Failure check_lantern_in_hand(const World& world) {
  if (!world.inventory.lantern_at) return std::nullopt;
  return coded_error(Refusal::NoLantern, world.inventory.has_ember
                                             ? "You have put the Ember down. Fetch it first."
                                             : "You have set your lantern down. Fetch it first.");
}

Failure check_bow(const World& world) {
  if (equipped_item(world, Category::Bow)) return std::nullopt;
  return coded_error(Refusal::NoBow, "You have no bow equipped.");
}

Error aimed_at_self() {
  return coded_error(Refusal::TooClose, "Aim it away from yourself.");
}

Error pack_full() {
  return coded_error(Refusal::PackFull, "Your pack is full.");
}

Error too_exhausted() {
  return coded_error(Refusal::Exhausted,
                     "You are too exhausted. Wait a turn to catch your breath.");
}

Error no_such_item(int slot) {
  return coded_error(Refusal::NoSuchItem, fmt::format("There is no item {} in your pack.", slot));
}

}  // namespace emberdeep
