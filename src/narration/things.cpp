#include <fmt/format.h>

#include "base/nouns.hpp"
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

struct NoticeWords {
  std::string_view text;  // Empty where the map says it all.
  Tone tone = Tone::Plain;
};

// In the order of event::Notice.
constexpr EnumMap<event::Notice, NoticeWords> kNoticeWords{{{
    {""},
    {"You close the door.", Tone::Quiet},
    {"The brazier topples, spilling fire.", Tone::Warning},
    {"The gas bursts into flame!", Tone::Warning},
    {"Your lantern shines open."},
    {"You shutter your lantern."},
    {"The water puts out your lantern.", Tone::Warning},
    {"Your lantern is snuffed out!", Tone::Warning},
    {"Your oil is running low, and the light draws in.", Tone::Warning},
    {"Your oil is gone. Wounds will not heal until you find more.", Tone::Bad},
    {"Oil drains from your lantern.", Tone::Bad},
    {"The shape of this floor comes to you.", Tone::Notable},
    {"Your wands hum with new power.", Tone::Good},
    {"A din echoes through the halls.", Tone::Warning},
    {"Nothing seems to happen.", Tone::Quiet},
    {"The Ember takes your flame's place, and the whole floor wakes. Run for the way out, or find "
     "it another end!",
     Tone::Notable},
    {"You carry the Ember out into the night.", Tone::Good},
    {"You turn your flame low."},
    {"Your lantern flares high.", Tone::Notable},
    {"You set your lantern down."},
    {"You take up your lantern."},
    {"Your lantern clatters down after you.", Tone::Notable},
    {"Your next choice of boons will be wider.", Tone::Good},
    {"You set the Ember down, and every eye follows it."},
    {"You hurl the Ember, and every eye follows it.", Tone::Notable},
    {"You take up the Ember."},
    {"Its power lies loose. You may take one keystone.", Tone::Good},
}}};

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

Telling tell(const event::TrapSprung& sprung, const Catalogue& catalogue) {
  return Message{capitalised(indefinite(catalogue.traps[sprung.trap])) + " goes off!",
                 Tone::Warning};
}

Telling tell(const event::Arrived& arrived, const Catalogue& catalogue) {
  if (arrived.by == event::Passage::Start) {
    return Message{fmt::format("The Ember lies on floor {}. Fetch it, and get out alive.",
                               catalogue.last_depth),
                   Tone::Notable};
  }
  constexpr EnumMap<event::Passage, std::string_view> kVerbs{
      words("come", "descend", "climb", "fall")};
  std::string text = fmt::format("You {} to floor {}", kVerbs[arrived.by], arrived.depth);
  for (const ActEntry& act : catalogue.acts) {
    if (arrived.first_visit && act.first_depth == arrived.depth) {
      text += fmt::format(", and enter {}{}", act.name.starts_with("the ") ? "" : "the ", act.name);
    }
  }
  std::vector<std::string> gains;
  if (arrived.hp_gained > 0) gains.push_back(fmt::format("+{} health", arrived.hp_gained));
  if (arrived.stamina_gained > 0)
    gains.push_back(fmt::format("+{} stamina", arrived.stamina_gained));
  if (arrived.oil_gained > 0) gains.push_back(fmt::format("+{} oil", arrived.oil_gained));
  text += gains.empty() ? "." : fmt::format(" ({}).", joined(gains, ", "));
  if (arrived.route && arrived.first_visit) {
    const RouteEntry& route = catalogue.routes[*arrived.route];
    text += fmt::format(" {}. {}", capitalised(route.name), route.twist);
  }
  return Message{text, arrived.first_visit ? Tone::Notable : Tone::Plain};
}

Telling tell(const event::StatRaised& raised, const Catalogue& /*catalogue*/) {
  return Message{fmt::format("Your {} is now {}.", stat_name(raised.stat), raised.value),
                 Tone::Good};
}

Telling tell(const event::BoonTaken& taken, const Catalogue& catalogue) {
  const BoonEntry& boon = catalogue.boons[taken.boon];
  return Message{fmt::format("You gain a {}: {}.", boon.keystone ? "keystone" : "boon", boon.name),
                 Tone::Good};
}

Telling tell(const event::Ended& ended, const Catalogue& catalogue) {
  return Message{catalogue.endings[ended.ending].text, Tone::Notable};
}

Telling tell(const event::Noted& noted, const Catalogue& /*catalogue*/) {
  const NoticeWords& notice = kNoticeWords[noted.what];
  if (notice.text.empty()) return std::nullopt;
  return Message{std::string(notice.text), notice.tone};
}

Telling tell(const event::FixtureChanged& change, const Catalogue& catalogue) {
  return Message{
      fmt::format(
          "You see {} give way to {}.", definite(catalogue.terrains[change.from]),
          change.to == Terrain::Floor ? "bare floor" : indefinite(catalogue.terrains[change.to])),
      Tone::Notable};
}

}  // namespace emberdeep
