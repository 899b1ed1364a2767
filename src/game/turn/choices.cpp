#include "game/turn/choices.hpp"

#include "base/algorithms.hpp"
#include "game/items/knowledge.hpp"
#include "game/items/pack.hpp"
#include "game/places/shrines.hpp"
#include "game/state/profile.hpp"

namespace emberdeep {

namespace {

bool is_an_answer(const World& world, const PendingChoice& choice, const Item& item) {
  const Category category = world.content->items[item.kind].category;
  if (choice.question == Question::Identify) return !is_known(world, item.kind);
  if (choice.rune)
    return item.rune != choice.rune && world.content->runes[*choice.rune].suits(category);
  return can_be_enchanted(world.content->items[item.kind], item.bonus) &&
         (choice.only.empty() || choice.only.has(category));
}

void apply_answer(Turn& turn, const PendingChoice& choice, Item& item) {
  if (choice.question == Question::Identify) {
    identify(turn, item.kind);
  } else if (choice.rune) {
    item.rune = choice.rune;
    tell_item(turn, event::Handling::Inscribed, item);
  } else {
    enchant(turn, item);
  }
}

}  // namespace

bool ask_about_pack(World& world, const PendingChoice& choice) {
  if (options_for(world, choice).empty()) return false;
  world.choices.push_back(choice);
  return true;
}

std::vector<Option> options_for(const World& world, const PendingChoice& choice) {
  if (choice.shrine) return shrine_options(world, *choice.shrine);
  std::vector<Option> options;
  if (choice.question == Question::Boon) {
    for (const BoonKind boon : choice.boons) options.push_back({.boon = boon});
    return options;
  }
  for (const Carried& carried : world.inventory.pack) {
    if (is_an_answer(world, choice, carried.item)) options.push_back({.slot = carried.slot});
  }
  return options;
}

void drop_moot_choices(World& world) {
  std::erase_if(world.choices, [&](const PendingChoice& choice) {
    return world.state != RunState::Playing || options_for(world, choice).empty();
  });
}

void answer(Turn& turn, const Option& option) {
  World& world = turn.world;
  const PendingChoice choice = world.choices.front();
  world.choices.erase(world.choices.begin());
  if (choice.shrine) {
    trade(turn, *choice.shrine, option);
  } else if (option.boon) {
    world.inventory.boons.push_back(*option.boon);
    turn.tell(event::BoonTaken{*option.boon});
  } else if (Carried* carried = in_slot(world, option.slot.value_or(-1))) {
    apply_answer(turn, choice, carried->item);
  }
  refresh_profile(world, world.hero);
}

}  // namespace emberdeep
