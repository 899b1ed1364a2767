// Words for what is done with items.

#include <fmt/format.h>

#include "base/text.hpp"
#include "narration/naming.hpp"
#include "narration/tell.hpp"

namespace emberdeep {
namespace {

// "The fizzy potion is a potion of healing."
std::string identity(const SeenItem& item, const Catalogue& catalogue) {
  return fmt::format("the {} is {}.",
                     item_label({.category = item.category, .look = item.look}, catalogue),
                     item_name({.category = item.category, .kind = item.kind}, catalogue));
}

bool is_wielded(Category category) {
  return category == Category::Weapon || category == Category::Bow;
}

}  // namespace

Telling tell(const event::ItemHandled& handled, const Catalogue& catalogue) {
  using enum event::Handling;
  const Category category = handled.item.category;
  const std::string name = item_name(handled.item, catalogue);
  switch (handled.what) {
    case PickedUp:
      if (!handled.slot) return Message{fmt::format("You pick up {}.", name), Tone::Notable};
      return Message{fmt::format("You pick up {} ({}).", name, slot_letter(*handled.slot))};
    case Dropped:
      return Message{fmt::format("You drop {}.", name)};
    case Equipped:
      return Message{fmt::format("You {} {}.", is_wielded(category) ? "wield" : "put on", name)};
    case Unequipped:
      return Message{
          fmt::format("You {} {}.", is_wielded(category) ? "put away" : "take off", name)};
    case Used:
      return Message{fmt::format("You {} {}.", use_verb(category), name)};
    case Thrown:
      return Message{fmt::format("You throw {}.", name)};
    case Identified:
      return Message{capitalised(identity(handled.item, catalogue)), Tone::Notable};
    case Deduced:
      return Message{"By elimination, " + identity(handled.item, catalogue), Tone::Notable};
    case Enchanted:
      return Message{fmt::format("The enchantment takes: you have {}.", name), Tone::Good};
    case Inscribed:
      return Message{fmt::format("The rune is cut: you have {}.", name), Tone::Good};
    case Stolen:
      return Message{fmt::format("You are robbed of {}!", name), Tone::Bad};
    case Spent:
      return Message{"The wand is spent, and crumbles.", Tone::Warning};
    case Poured:
      return Message{fmt::format("You refill your lantern from {}.", name), Tone::Notable};
    case Lost:
      break;
  }
  return Message{
      fmt::format("{} {} lost.", capitalised(name), handled.item.count == 1 ? "is" : "are"),
      Tone::Warning};
}

}  // namespace emberdeep
