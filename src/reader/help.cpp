#include "reader/help.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "ui/screens/reference/reference.hpp"

namespace emberdeep::reader {
namespace {

constexpr auto kHelp = words(
    "Move: north, north-east and so on, or just their first letters. Add a number for several "
    "steps. Moving into an enemy attacks it.",
    "Travel: explore; roam, which fights what is slight on the way; descend; ascend; run and a "
    "direction; go and a thing, such as go door; "
    "search, for anything seen on any floor. With an enemy in view, go takes one step.",
    "Fight: fight, which fights until there is something to decide; attack and a "
    "thing; guard; heave; fire; ability; repeat, for the last ability or throw; wait; rest.",
    "Light: flame and one of shuttered, low, open or high; flame up; flame down; lantern, to "
    "shutter or open it; set down, to leave it here.",
    "Places: interact, with a shrine, prize or brazier; vault, for what one asks and where.",
    "The Ember: throw ember and a place; set down; interact, for the places where the run can end.",
    "At a terminal, an empty line repeats your last move, attack or journey.",
    "Carry: pick up; pack; use, equip, unequip, drop or throw, and an item's name.",
    "Also: close door; settings; save; menu; quit.",
    "Ask, which takes no time: look; listen; enemies; items; exits; around; status; marks; examine "
    "and a thing; extent and a thing, such as extent gas; find; character; discoveries; codex; "
    "messages.",
    "A thing is a name such as second rat, a number from the last list, or a place such as 3 north "
    "2 east.",
    "Answers may follow on the same line, as in throw dart goblin. Type again to hear the last "
    "reply once more.",
    "Type brief to hear less, or full to hear more.",
    "More: help rules; help light; help breath; help places; help builds; help map; help stats.");

}  // namespace

Reply help(const ui::Context& context, Phrase& phrase) {
  if (!phrase.empty() && !phrase.take("keys")) {
    for (const ui::Page& page : ui::help_pages(context)) {
      if (lowercase(page.title).starts_with(phrase.front())) return {read_out(page.text), {}, true};
    }
    // One paragraph of a guide, such as that on guarding.
    for (const ui::Page& page : ui::guide_pages(context)) {
      for (const ui::Line& line : page.text) {
        if (!line.empty() && lowercase(line.front().text).starts_with(phrase.front()))
          return {read_out({line}), {}, true};
      }
    }
    return objection(
        fmt::format("There is no help on {}. {}", in_quotes(phrase.text()), kHelp.back()));
  }
  return {{kHelp.begin(), kHelp.end()}};
}

}  // namespace emberdeep::reader
